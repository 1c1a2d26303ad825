#include "ui/lessons/gallery.h"

#include <QVBoxLayout>

#include "core/experiment/scene.h"
#include "core/figures/catalogue.h"
#include "core/io/documents.h"
#include "core/io/lessons.h"
#include "core/live/batches.h"
#include "ui/plots/figure_layout.h"
#include "ui/plots/figure_painter.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr QSize thumbnailSize(196, 116);

/// The largest plot of the second step, which is where each lesson first shows its point, without any words.
Figure coverOf(const std::string& name, const Checkpoint& checkpoint) {
    const Experiment experiment = atStep(loadExample(name), 2);
    Scene scene = finishedScene(experiment, plotInfo(experiment.view.plot).needsHistory, checkpoint);
    scene.spread = experiment.draws.count > 1 ? computeSpread(experiment, 1, checkpoint) : nullptr;
    const Figure figure = buildFigure(experiment.view.plot, scene, framingFor(scene.experiment));
    Panel panel = *std::ranges::max_element(figure.panels.rbegin(), figure.panels.rend(), {}, &Panel::weight);
    panel.labels.clear();
    panel.x.title = panel.y.title = "";
    panel.overPlane = false;
    return {"", {panel}};
}

QPixmap thumbnailOf(const Figure& figure, double ratio) {
    const Panel& panel = figure.panels.front();
    const QSizeF size = thumbnailSize;
    const PanelFrame frame{.colours = Colours::onScreen(),
                           .area = QRectF(QPointF(), size),
                           .x = {panel.x.range, panel.x.logarithmic, {0, size.width()}},
                           .y = {panel.y.range, panel.y.logarithmic, {size.height(), 0}},
                           .labelsX = false};
    QImage image(thumbnailSize * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    FigurePainter().paintLive(image, figure, {frame}, frame.colours);
    return QPixmap::fromImage(image);
}

}  // namespace

Gallery::Gallery(QWidget* parent) : QDialog(parent), names_(lessonNames()) {
    setWindowTitle(tr("Lessons"));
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
    for (const std::string& name : names_) {
        (new QListWidgetItem(blank, toQt(exampleTitle(name)), list_))
            ->setSizeHint(thumbnailSize + QSize(14, 48));
    }
    list_->setCurrentRow(0);
    connect(list_, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(list_, &QListWidget::itemActivated, this, &QDialog::accept);
    (new QVBoxLayout(this))->addWidget(list_);
    resize(5 * (thumbnailSize.width() + 24) + 46, 3 * (thumbnailSize.height() + 58) + 34);

    connect(&timer_, &QTimer::timeout, this, &Gallery::takeThumbnail);
    timer_.start(2);
}

void Gallery::takeThumbnail() {
    if (const std::optional<Figure> figure = worker_.take()) {
        QIcon icon;
        const QPixmap picture = thumbnailOf(*figure, devicePixelRatioF());
        icon.addPixmap(picture);
        icon.addPixmap(picture, QIcon::Selected);
        list_->item(drawn_++)->setIcon(icon);
    }
    if (drawn_ == list_->count()) {
        timer_.stop();
    } else if (!worker_.busy()) {
        worker_.submit(
            [name = names_.at(drawn_)](const Checkpoint& checkpoint) { return coverOf(name, checkpoint); });
    }
}

}  // namespace plab
