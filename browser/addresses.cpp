#include "browser/addresses.h"

#include <QDir>

#include "core/base/text.h"
#include "core/io/documents/documents.h"
#include "core/io/documents/links.h"
#include "core/io/text/files.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/tables/table_search.h"
#include "ui/widgets/message_bar.h"
#include "ui/window/main_window.h"

namespace plab {
namespace {

void goToLinkedStep(MainWindow& window, std::optional<int> step) {
    const auto count = std::ssize(window.session().document().contents().lesson.steps);
    if (step > count) {
        window.messages().showProblem(MainWindow::tr("The link asks for step %1, and this document has %2.")
                                          .arg(*step)
                                          .arg(toQt(countText(count, "step"))));
    } else if (step) {
        window.session().goToStep(*step);
    }
}

/// The student has no copy of a link's tables, so they go inside the document.
void openLinked(MainWindow& window, const QString& path, const Origin& origin, const QString& failure,
                const Continuation& onOpened) {
    loadFindingTable(path, &window, failure, [=, &window](LoadedDocument loaded) {
        forEachTable(loaded.contents, [](TableSpec& table, Experiment&) {
            table.isEmbedded = table.source.canEmbed() && !table.source.file.path.starts_with(':');
        });
        window.files().afterDiscarding([=, &window] {
            window.session().document().reset(loaded.contents, origin);
            onOpened();
        });
    });
}

}  // namespace

void openAddress(MainWindow& window, const QString& fragment, const Fetched& fetched) {
    const QString failure = MainWindow::tr("The link could not be opened.");
    attempt(&window, failure, [&] {
        const Address address = parseAddress(fragment.toStdString());
        const auto goToStep = [&window, step = address.step] { goToLinkedStep(window, step); };
        if (!address.example.empty()) {
            window.files().openExample(address.example, goToStep);
        } else if (!address.document.empty()) {
            const QString path = QDir::temp().filePath("link");
            writeFile(path.toStdString(), address.document);
            openLinked(window, path, {}, failure, goToStep);
        } else if (!fetched.problem.isEmpty()) {
            throw FileError(fetched.problem.toStdString());
        } else if (!address.file.empty() && holdsTable(fetched.path.toStdString())) {
            window.files().open(fetched.path);
        } else if (!address.file.empty()) {
            openLinked(window, fetched.path, Origin::of(fetched.path), failure, goToStep);
        }
    });
}

}  // namespace plab
