#include "ui/tables/table_search.h"

#include "core/io/documents/documents.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress_dialog.h"

namespace plab {
namespace {

struct Attempt {
    std::optional<DocumentContents> contents;
    QString trouble;      ///< With a table; empty if there was none
    std::string missing;  ///< The path of a table that is not there
    bool isRestamped = false;
};

Attempt attemptLoad(const std::string& path, TableContext context, const ProgressCallback& onProgress) {
    Attempt attempt;
    const auto noteMissing = [&attempt](const std::exception& error) {
        const auto* missing = dynamic_cast<const TableMissing*>(&error);
        attempt.missing = missing != nullptr ? missing->path : attempt.missing;
    };
    context.onProgress = onProgress;
    context.onRestamped = [&attempt] { attempt.isRestamped = true; };
    context.onChanged = [&attempt](const TableSpec& table) {
        const TableSource& source = table.source;
        if (attempt.trouble.isEmpty()) {
            attempt.trouble = QObject::tr(
                                  "The rows differ from those that this document was saved with, so its "
                                  "results will differ too.\n\n%1")
                                  .arg(toQt(source.file.path +
                                            (source.test.path.empty() ? "" : "\nor " + source.test.path)));
        }
    };
    context.onLeftOut = [&](const std::string& part, const std::exception& error) {
        noteMissing(error);
        attempt.trouble = QObject::tr(
                              "Part of this document (%1) needs a table that cannot be read. The rest can be "
                              "used without it.\n\n%2")
                              .arg(toQt(part), error.what());
    };
    try {
        attempt.contents = loadDocument(path, context);
    } catch (const TableMissing& missing) {
        noteMissing(missing);
        attempt.trouble = QObject::tr(
                              "The table is not where it was looked for. It may have moved, or not have been "
                              "sent along.\n\n%1")
                              .arg(toQt(missing.path));
    } catch (const InputError& error) {
        if (!involvesTable(path)) {
            throw;
        }
        attempt.trouble = QObject::tr("The document could not be opened. Its table may have changed.\n\n%1")
                              .arg(error.what());
    }
    return attempt;
}

}  // namespace

std::optional<DocumentContents> loadFindingTable(const QString& path, QWidget* window, bool& isRepaired) {
    for (TableContext found;; isRepaired = true) {
        const std::optional<Attempt> attempt = computeBehindDialog<Attempt>(
            window, QObject::tr("Reading the document…"), [path, found](const ProgressCallback& onProgress) {
                return attemptLoad(path.toStdString(), found, onProgress);
            });
        isRepaired = isRepaired || (attempt && attempt->isRestamped);
        if (!attempt || attempt->trouble.isEmpty()) {
            return attempt ? attempt->contents : std::nullopt;
        }
        QStringList answers{QObject::tr("&Find the Table…"), QObject::tr("Cancel")};
        if (attempt->contents) {
            answers.prepend(QObject::tr("&Use It as It Is"));
        }
        const qsizetype fromLast =
            answers.size() - 1 -
            askChoice(window, QObject::tr("The Document's Table"), attempt->trouble, answers);
        if (fromLast == 2) {
            isRepaired = true;
            return attempt->contents;
        }
        const std::string chosen =
            fromLast == 1 ? askTablePath(window, QObject::tr("Find the Table")).toStdString() : "";
        if (chosen.empty()) {
            return std::nullopt;
        }
        if (attempt->missing.empty()) {
            found.changes = {{"file", chosen}};
        } else {
            found.moved[attempt->missing] = chosen;
        }
    }
}

}  // namespace plab
