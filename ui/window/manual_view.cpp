#include "ui/window/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "core/plots/tabs.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

/// Returns the anchor, as a link names a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression others(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(others).replace(' ', '-');
}

}  // namespace

QString manualPageFor(const DocumentContents& contents) {
    static const std::map<std::string, QString> byPlot{{"learning", "use.md#the-learning-tab"},
                                                       {"risk", "decisions.md#the-decisions-tab"},
                                                       {"rejection", "decisions.md#the-rejection-tab"},
                                                       {"calibration", "decisions.md#the-calibration-tab"},
                                                       {"sweep", "sweeps.md#the-sweeps-tab"},
                                                       {"inside", "networks.md"},
                                                       {"words", "paper.md#words"},
                                                       {"repair", "repair.md#seeing-what-a-repair-did"},
                                                       {"triangle", "repair.md#seeing-what-a-repair-did"}};
    const Experiment& experiment = contents.experiment;
    if (currentStep(contents) != nullptr) {
        return contents.isHandout ? "homework.md#handing-in" : "lessons.md";
    }
    for (const std::string& plot : {contents.view.plot, tabList().at(tabOf(contents.view.plot)).plot}) {
        if (byPlot.contains(plot)) {
            return byPlot.at(plot);
        }
    }
    if (!hasTruePosteriors(experiment)) {
        return "tables.md";
    }
    if (experiment.draws.count > 1) {
        return "sweeps.md";
    }
    return inputCount(experiment) > 1 ? "problems.md" : "first-ten-minutes.md";
}

ManualView::ManualView() {
    setAccessibleName(tr("Manual"));
    setOpenLinks(false);
    document()->setDefaultFont(plotFont(13));
    document()->setDocumentMargin(16);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::restyle);
}

void ManualView::open(const QString& page) {
    const QUrl wanted = QUrl("qrc:/docs/").resolved(QUrl(page));
    setSource(wanted.adjusted(QUrl::RemoveFragment), QTextDocument::MarkdownResource);
    for (QTextBlock block = document()->begin(); wanted.hasFragment() && block.isValid();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == wanted.fragment()) {
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

void ManualView::follow(const QUrl& link) {
    const QUrl target = source().resolved(link);
    if (target.scheme() != "qrc") {
        QDesktopServices::openUrl(target);
    } else if (target.path().endsWith(".md")) {
        open(target.toString());
    }
}

/// Pictures are made to fit the page.
QVariant ManualView::loadResource(int type, const QUrl& name) {
    constexpr int widest = 720;
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    QImage picture = QImageReader(":" + source().resolved(name).path()).read();
    if (picture.width() > widest) {
        picture = picture.scaledToWidth(qRound(widest * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    return picture;
}

/// Qt's Markdown leaves tables and headings cramped.
void ManualView::restyle() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Colours::onScreen().of({Ink::Role::Rejected}));
            format.setCellPadding(4);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        } else if (QTextCursor cursor(block);
                   cursor.currentTable() == nullptr && !format.nonBreakableLines()) {
            format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
            cursor.setBlockFormat(format);
        }
    }
}

}  // namespace plab
