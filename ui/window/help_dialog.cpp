#include "ui/window/help_dialog.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include "core/analysis/score_list.h"
#include "core/io/text/files.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/window/manual_view.h"

namespace plab {
namespace {

QString helpPage(const std::string& name) {
    return toQt(readFile(":/look/" + name + ".html", 1 << 20));
}

QString helpRow(const QString& term, const QString& meaning) {
    return QString("<tr><td width='180'><b>%1</b></td><td>%2</td></tr>")
        .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString keyRows(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            rows += keyRows(*action->menu());
        } else if (!action->shortcut().isEmpty()) {
            rows +=
                helpRow(action->shortcut().toString(QKeySequence::NativeText), action->text().remove('&'));
        }
    }
    return rows;
}

QString keysPage(const QMenuBar& menus) {
    QString page;
    for (const QAction* menu : menus.actions()) {
        const QString rows = keyRows(*menu->menu());
        page +=
            rows.isEmpty()
                ? QString()
                : QString("<h3>%1</h3><table cellpadding='2'>%2</table>").arg(menu->text().remove('&'), rows);
    }
    return page;
}

QString scoresPage() {
    QString rows;
    for (const ScoreInfo& info : scoreList()) {
        rows += helpRow(toQt(info.heading), toQt(info.definition));
    }
    return HelpDialog::tr(
               "<p>With known likelihoods, a score is an integral over the true distribution, so it has no "
               "sampling noise. Each stands under that of the Bayes rule, the best possible. With a table, "
               "it is a mean over the held-out rows, and those that need the truth are absent.</p>") +
           "<table cellpadding='4'>" + rows + "</table>";
}

}  // namespace

HelpDialog::HelpDialog(Page page, const QString& manualPage, const QMenuBar& menus, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Posterior Lab Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setExpanding(false);
    pages->tabBar()->setAccessibleName(tr("Kinds of help"));
    auto* manual = new ManualView;
    pages->addTab(manual, tr("Manual"));
    QTimer::singleShot(0, manual,
                       [manual, manualPage] { manual->open(manualPage); });  // Once it has its width
    auto* links = new QWidget;
    auto* row = new QHBoxLayout(links);
    row->setContentsMargins({});
    const auto addLink = [&](const QString& text, const std::function<void()>& go) {
        QToolButton* link = makeLink(text, text);
        connect(link, &QToolButton::clicked, manual, [=] {
            pages->setCurrentIndex(0);
            go();
        });
        row->addWidget(link);
    };
    addLink(tr("Back"), [manual] { manual->backward(); });
    addLink(tr("Contents"), [manual] { manual->open("README.md"); });
    pages->setCornerWidget(links);

    for (const auto& [title, markup] :
         {std::pair(tr("Shortcuts"), keysPage(menus)),
          {tr("Scores"), scoresPage()},
          {tr("The paper"), helpPage("about").replace("VERSION", POSTERIORLAB_VERSION)}}) {
        auto* browser = new QTextBrowser;
        browser->setAccessibleName(title);
        browser->document()->setDefaultFont(plotFont(13));
        browser->document()->setDocumentMargin(14);
        browser->setHtml(markup);
        pages->addTab(browser, title);
    }
    pages->setCurrentIndex(static_cast<int>(page));
    (new QVBoxLayout(this))->addWidget(pages);
    resize(820, 640);
}

}  // namespace plab
