#include "ui/tables/table_search.h"

#include <QObject>

#include "core/io/documents.h"
#include "ui/dialogs.h"
#include "ui/progress_dialog.h"
#include "ui/theme.h"

namespace plab {
namespace {

QString pathsOf(const TableSource& source) {
    return toQt(source.file.path + (source.test.path.empty() ? "" : "\nor " + source.test.path));
}

struct CheckedLoad {
    Experiment experiment;
    bool hasChanged = false;
};

std::optional<CheckedLoad> loadBehindDialog(const QString& path, const std::vector<Assignment>& changes,
                                            QWidget* window) {
    return computeBehindDialog<CheckedLoad>(
        window, QObject::tr("Reading the table…"), [path, changes](const Checkpoint& checkpoint) {
            CheckedLoad loaded;
            loaded.experiment = loadDocument(
                path.toStdString(), {.changes = changes,
                                     .checkpoint = checkpoint,
                                     .onChanged = [&loaded](const TableSpec&) { loaded.hasChanged = true; }});
            return loaded;
        });
}

}  // namespace

std::optional<Experiment> loadFindingTable(const QString& path, QWidget* window, bool& isRepaired) {
    if (!involvesTable(path.toStdString())) {
        return loadDocument(path.toStdString());
    }
    const QString title = QObject::tr("The Document's Table");
    const QString find = QObject::tr("&Find the Table…");
    const QString cancel = QObject::tr("Cancel");
    for (std::vector<Assignment> changes;; isRepaired = true) {
        const char* key = "file";
        try {
            const std::optional<CheckedLoad> loaded = loadBehindDialog(path, changes, window);
            if (!loaded) {
                return std::nullopt;
            }
            if (!loaded->hasChanged) {
                return loaded->experiment;
            }
            const int answer = askChoice(window, title,
                                         QObject::tr("The rows differ from those that this document was "
                                                     "saved with, so its results will differ too.\n\n%1")
                                             .arg(pathsOf(loaded->experiment.table->source)),
                                         {QObject::tr("&Use It as It Is"), find, cancel});
            if (answer != 1) {
                isRepaired = true;
                return answer == 0 ? std::optional(loaded->experiment) : std::nullopt;
            }
        } catch (const TableMissing& missing) {
            key = missing.key;
            if (askChoice(window, title,
                          QObject::tr("The table is not where it was looked for. It may have moved, or not "
                                      "have been sent along: a picture carries only its name.\n\n%1")
                              .arg(toQt(missing.path)),
                          {find, cancel}) != 0) {
                return std::nullopt;
            }
        } catch (const InputError& error) {
            if (askChoice(window, title,
                          QObject::tr("The document could not be opened. Its table may have changed.\n\n%1")
                              .arg(error.what()),
                          {find, cancel}) != 0) {
                return std::nullopt;
            }
        }
        const QString found = askTablePath(window, QObject::tr("Find the Table"));
        if (found.isEmpty()) {
            return std::nullopt;
        }
        changes.push_back({key, found.toStdString()});
    }
}

}  // namespace plab
