#include "ui/tables/table_search.h"

#include "core/io/documents/documents.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"

namespace plab {
namespace {

struct Attempt {
    std::optional<DocumentContents> contents;
    QString trouble;      ///< With a table; empty if there was none
    std::string missing;  ///< The path of a table that is not there
    bool isRestamped = false;
};

QString absenceOf(const TableMissing& missing) {
    return QObject::
        tr("The table is not where it was looked for. It may have moved, or not have been sent along.\n\n%1")
            .arg(shownPath(toQt(missing.path)));
}

Attempt attemptLoad(const std::string& path, TableContext context, const ProgressCallback& onProgress) {
    Attempt attempt;
    context.onProgress = onProgress;
    context.onRestamped = [&attempt] { attempt.isRestamped = true; };
    context.onChanged = [&attempt](const TableSpec& table) {
        QStringList files{shownPath(toQt(table.source.file.path))};
        if (!table.source.test.path.empty()) {
            files << shownPath(toQt(table.source.test.path));
        }
        if (attempt.trouble.isEmpty()) {
            attempt.trouble = QObject::tr(
                                  "The rows differ from those that this document was saved with, so its "
                                  "results will differ too.\n\n%1")
                                  .arg(files.join("\nor "));
        }
    };
    context.onLeftOut = [&](const std::string& part, const std::exception& error) {
        const auto* missing = dynamic_cast<const TableMissing*>(&error);
        if (missing != nullptr) {
            attempt.missing = missing->path;
        }
        const QString cause = missing != nullptr ? absenceOf(*missing) : error.what();
        attempt.trouble = QObject::tr(
                              "Part of this document (%1) needs a table that cannot be read. The rest can be "
                              "used without it.\n\n%2")
                              .arg(toQt(part), cause);
    };
    try {
        attempt.contents = loadDocument(path, context);
    } catch (const TableMissing& missing) {
        attempt.missing = missing.path;
        attempt.trouble = absenceOf(missing);
    } catch (const InputError& error) {
        if (!involvesTable(path)) {
            throw;
        }
        attempt.trouble = QObject::tr("The document could not be opened. Its table may have changed.\n\n%1")
                              .arg(error.what());
    }
    return attempt;
}

struct Search {
    QString path;
    QWidget* window;
    QString failure;
    LoadContinuation then;
    TableContext found;
    bool hasAsked = false;
};

void goOnSearching(const Search& search);

void offerToFind(const Search& search, const Attempt& tried) {
    const auto useChosen = [search, missing = tried.missing](const QString& chosen) {
        Search next = search;
        next.hasAsked = true;
        if (missing.empty()) {
            next.found.changes = {{"file", chosen.toStdString()}};
        } else {
            next.found.moved[missing] = chosen.toStdString();
        }
        goOnSearching(next);
    };
    std::vector<Answer> answers{
        {QObject::tr("&Find the Table…"),
         [=] { askTablePath(search.window, QObject::tr("Find the Table"), useChosen); }},
        {QObject::tr("Cancel")}};
    if (tried.contents) {
        answers.insert(answers.begin(), {QObject::tr("&Use It as It Is"), [=, contents = *tried.contents] {
                                             search.then({contents, true});
                                         }});
    }
    ask(search.window, QObject::tr("The Document's Table"), tried.trouble, answers);
}

void goOnSearching(const Search& search) {
    computeBehindDialog<Attempt>(
        search.window, {QObject::tr("Reading the document…"), search.failure},
        [path = search.path.toStdString(), found = search.found](const ProgressCallback& onProgress) {
            return attemptLoad(path, found, onProgress);
        },
        [search](const Attempt& tried) {
            if (tried.trouble.isEmpty()) {
                search.then({tried.contents.value(), search.hasAsked || tried.isRestamped});
            } else {
                offerToFind(search, tried);
            }
        });
}

}  // namespace

void loadFindingTable(const QString& path, QWidget* window, const QString& failure,
                      const LoadContinuation& then) {
    goOnSearching({path, window, failure, then});
}

}  // namespace plab
