#include "ui/lessons/gallery.h"

#include <QVBoxLayout>

#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/lessons/steps.h"
#include "core/live/batches.h"
#include "core/plots/catalogue.h"
#include "core/runs/scene.h"
#include "ui/render/figure_painter.h"
#include "ui/render/layout/figure_layout.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr QSize thumbnailSize(206, 78);

/// The largest plot of the second step, which is where each lesson first shows its point, without any words.
Figure coverOf(const std::string& name, const ProgressCallback& onProgress) {
    const DocumentContents contents = atStep(loadExample(name), 2);
    const Figure figure = buildFigure(
        contents.view.plot, finishedSubject(contents, plotInfo(contents.view.plot).needsHistory, onProgress));
    Panel panel = *std::ranges::max_element(figure.panels.rbegin(), figure.panels.rend(), {}, &Panel::weight);

    panel.title = panel.note = "";
    panel.legend.clear();
    panel.labels.clear();
    panel.bar = {};
    for (Axis* axis : {&panel.x, &panel.y}) {
        const bool isLogarithmic = axis->logarithmic;
        *axis = blankAxis(axis->range);
        axis->logarithmic = isLogarithmic;
    }
    return {"", {panel}};
}

QPixmap thumbnailOf(const Figure& figure, double ratio) {
    FigurePainter painter;
    const QSize margins = thumbnailSize - painter.layOut(figure, thumbnailSize).front().area.size().toSize();
    const QRectF area = painter.layOut(figure, thumbnailSize + margins, Colours::onScreen()).front().area;
    QImage image((thumbnailSize + margins) * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    painter.paintLive(image);
    return QPixmap::fromImage(image.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect()));
}

}  // namespace

Gallery::Gallery(bool isShortPath, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Lessons"));
    paths_->setAccessibleName(tr("Path"));
    paths_->setDrawBase(false);
    paths_->setExpanding(false);
    paths_->addTab(tr("The whole lecture"));
    paths_->addTab(tr("In 20 minutes"));
    paths_->addTab(tr("Second lecture: any problem, any classifier"));
    paths_->setCurrentIndex(isShortPath ? 1 : 0);
    list_->setObjectName("gallery");
    list_->setAccessibleName(tr("Lessons"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setIconSize(thumbnailSize);
    list_->setSpacing(5);
    list_->setCursor(Qt::PointingHandCursor);
    QPixmap blank(thumbnailSize);
    blank.fill(Qt::transparent);
    for (const LessonEntry& lesson : lecture()) {
        (new QListWidgetItem(blank, toQt(lesson.title), list_))->setSizeHint(thumbnailSize + QSize(14, 44));
    }
    connect(list_, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(list_, &QListWidget::itemActivated, this, &QDialog::accept);
    connect(paths_, &QTabBar::currentChanged, this, &Gallery::showPath);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->addWidget(paths_);
    column->addWidget(list_);
    resize(5 * (thumbnailSize.width() + 24) + 46, 4 * (thumbnailSize.height() + 54) + 64);
    list_->setFocus();
    showPath();
    drawNext();
}

std::string Gallery::chosen() const {
    return lecture().at(list_->currentRow()).name;
}

void Gallery::showPath() {
    const bool isSecond = paths_->currentIndex() == 2;
    for (int row = 0; const LessonEntry& lesson : lecture()) {
        list_->setRowHidden(row++,
                            (isShortPath() && !lesson.isOnShortPath) || lesson.isOfSecondLecture != isSecond);
    }
    list_->setCurrentRow(static_cast<int>(
        std::ranges::find(lecture(), isSecond, &LessonEntry::isOfSecondLecture) - lecture().begin()));
}

void Gallery::drawNext() {
    if (drawn_ < list_->count()) {
        job_.start([name = lecture().at(drawn_).name](const ProgressCallback& onProgress) {
            return coverOf(name, onProgress);
        });
    }
}

void Gallery::takeThumbnail(const std::optional<Figure>& figure) {
    if (figure) {
        QIcon icon;
        const QPixmap picture = thumbnailOf(*figure, devicePixelRatioF());
        icon.addPixmap(picture);
        icon.addPixmap(picture, QIcon::Selected);
        list_->item(drawn_++)->setIcon(icon);
        drawNext();
    }
}

}  // namespace plab
