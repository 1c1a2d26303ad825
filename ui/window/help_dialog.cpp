#include "ui/window/help_dialog.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "core/analysis/score_list.h"
#include "core/io/text/files.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

QString helpPage(const std::string& name) {
    return toQt(readFile(":/look/" + name + ".html", 1 << 20));
}

QString helpRow(const QString& term, const QString& meaning) {
    return QString("<tr><td width='180'><b>%1</b></td><td>%2</td></tr>")
        .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString keysPage(const QMenuBar& menus) {
    QString page;
    for (const QAction* menu : menus.actions()) {
        QString rows;
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                rows += helpRow(action->shortcut().toString(QKeySequence::NativeText),
                                action->text().remove('&'));
            }
        }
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

HelpDialog::HelpDialog(Page page, const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Posterior Lab Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setExpanding(false);
    for (const auto& [title, markup] :
         {std::pair(tr("Quick tour"), helpPage("tour")),
          {tr("Shortcuts"), keysPage(menus)},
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
    resize(740, 600);
}

}  // namespace plab
