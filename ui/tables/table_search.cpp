#include "ui/tables/table_search.h"

#include "core/io/documents.h"
#include "ui/dialogs.h"
#include "ui/progress_dialog.h"
#include "ui/theme.h"

namespace plab {
namespace {

struct CheckedLoad {
    Work work;
    std::optional<TableSource> changed;  ///< A table whose rows are not those that it was saved with
};

std::optional<CheckedLoad> loadBehindDialog(const QString& path, const TableContext& found, QWidget* window) {
    return computeBehindDialog<CheckedLoad>(
        window, QObject::tr("Reading the document…"), [path, found](const Checkpoint& checkpoint) {
            CheckedLoad loaded;
            TableContext context = found;
            context.checkpoint = checkpoint;
            context.onChanged = [&loaded](const TableSpec& table) { loaded.changed = table.source; };
            loaded.work = loadDocument(path.toStdString(), context);
            return loaded;
        });
}

QString pathsOf(const TableSource& source) {
    return toQt(source.file.path + (source.test.path.empty() ? "" : "\nor " + source.test.path));
}

}  // namespace

std::optional<Work> loadFindingTable(const QString& path, QWidget* window, bool& isRepaired) {
    const QString title = QObject::tr("The Document's Table");
    const QString find = QObject::tr("&Find the Table…");
    const QString cancel = QObject::tr("Cancel");
    for (TableContext found;; isRepaired = true) {
        std::string missingPath;
        int answer = 0;
        try {
            const std::optional<CheckedLoad> loaded = loadBehindDialog(path, found, window);
            if (!loaded || !loaded->changed) {
                return loaded ? std::optional(loaded->work) : std::nullopt;
            }
            answer = askChoice(window, title,
                               QObject::tr("The rows differ from those that this document was saved with, so "
                                           "its results will differ too.\n\n%1")
                                   .arg(pathsOf(*loaded->changed)),
                               {QObject::tr("&Use It as It Is"), find, cancel}) -
                     1;
            if (answer < 0) {
                isRepaired = true;
                return loaded->work;
            }
        } catch (const TableMissing& missing) {
            missingPath = missing.path;
            answer =
                askChoice(window, title,
                          QObject::tr("The table is not where it was looked for. It may have moved, or not "
                                      "have been sent along: a picture carries only its name.\n\n%1")
                              .arg(toQt(missing.path)),
                          {find, cancel});
        } catch (const InputError& error) {
            if (!involvesTable(path.toStdString())) {
                throw;
            }
            answer =
                askChoice(window, title,
                          QObject::tr("The document could not be opened. Its table may have changed.\n\n%1")
                              .arg(error.what()),
                          {find, cancel});
        }
        const std::string chosen =
            answer == 0 ? askTablePath(window, QObject::tr("Find the Table")).toStdString() : "";
        if (chosen.empty()) {
            return std::nullopt;
        }
        if (missingPath.empty()) {
            found.changes = {{"file", chosen}};
        } else {
            found.moved[missingPath] = chosen;
        }
    }
}

}  // namespace plab
