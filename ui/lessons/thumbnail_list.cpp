#include "ui/lessons/thumbnail_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "core/live/batches.h"
#include "core/plots/assembly.h"
#include "core/plots/catalogue.h"
#include "ui/render/figure_painter.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr QSize thumbnailSize(206, 78);
constexpr int lineRole = Qt::AccessibleDescriptionRole;

QPixmap thumbnailOf(const Figure& figure, double ratio) {
    FigurePainter painter;
    Figure stretched = figure;
    stretched.panels.front().hasEqualScales = false;
    const QSize margins =
        thumbnailSize - painter.layOut(stretched, thumbnailSize).front().area.size().toSize();
    const QRectF area = painter.layOut(figure, thumbnailSize + margins, Colours::onScreen()).front().area;
    QImage image((thumbnailSize + margins) * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    painter.paintLive(image);
    return QPixmap::fromImage(image.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect()));
}

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& entry) const override {
        const Colours colours = Colours::onScreen();
        painter->save();
        painter->setPen(colours.of({}));
        if (entry.flags() == Qt::NoItemFlags) {
            painter->setFont(plotFont(14, true));
            painter->drawText(option.rect, Qt::AlignLeft | Qt::AlignBottom, entry.data().toString());
            painter->restore();
            return;
        }
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const auto picture = entry.data(Qt::DecorationRole).value<QPixmap>();
        painter->drawPixmap(QPointF(option.rect.center().x() - picture.deviceIndependentSize().width() / 2,
                                    option.rect.top() + 6),
                            picture);
        QRect words = option.rect.adjusted(7, thumbnailSize.height() + 9, -7, -3);
        const QString line = entry.data(lineRole).toString();
        painter->setFont(plotFont(12, !line.isEmpty()));
        const QString title = entry.data().toString();
        painter->drawText(
            words, Qt::AlignHCenter | Qt::TextWordWrap,
            line.isEmpty() ? title : painter->fontMetrics().elidedText(title, Qt::ElideRight, words.width()));
        painter->setFont(plotFont(11));
        painter->setPen(colours.of({Ink::Role::Muted}));
        painter->drawText(words, Qt::AlignHCenter | Qt::AlignBottom,
                          painter->fontMetrics().elidedText(line, Qt::ElideMiddle, words.width()));
        painter->restore();
    }
};

}  // namespace

Figure coverOf(const DocumentContents& contents, const std::string& plot,
               const ProgressCallback& onProgress) {
    const Figure figure =
        buildFigure(plot, finishedSubject(contents, plotInfo(plot).needsHistory, onProgress));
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

ThumbnailList::ThumbnailList(const QString& name, bool hasLines)
    : entrySize_(thumbnailSize + QSize(hasLines ? 84 : 14, 44)) {
    setObjectName("gallery");
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSpacing(5);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCursor(Qt::PointingHandCursor);
    setItemDelegate(new ThumbnailDelegate(this));
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (item->flags() != Qt::NoItemFlags) {
                emit chosen();
            }
        });
    }
}

QSize ThumbnailList::sizeHint() const {
    constexpr int widest = 1200;
    return {widest / (entrySize_.width() + 5) * (entrySize_.width() + 5) + 30,
            4 * (entrySize_.height() + 10) + 40};
}

void ThumbnailList::addHeading(const QString& text) {
    auto* heading = new QListWidgetItem(text, this);
    heading->setFlags(Qt::NoItemFlags);
}

QListWidgetItem* ThumbnailList::addEntry(const QString& title, const QString& line, Cover cover) {
    auto* item = new QListWidgetItem(title, this);
    item->setData(lineRole, line);
    item->setToolTip(line.isEmpty() ? QString() : asToolTip(title + ": " + line));
    item->setSizeHint(entrySize_);
    undrawn_.emplace_back(item, std::move(cover));
    return item;
}

void ThumbnailList::removeEntries() {
    job_.abandon();
    undrawn_.clear();
    drawing_ = nullptr;
    clear();
}

void ThumbnailList::resizeEvent(QResizeEvent* event) {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->flags() == Qt::NoItemFlags) {
            item(row)->setSizeHint({width() - 40, 24});
        }
    }
    QListWidget::resizeEvent(event);
}

void ThumbnailList::drawNext() {
    if (undrawn_.empty()) {
        return;
    }
    const auto next = std::ranges::max_element(undrawn_, {}, [this](const auto& entry) {
        return visualItemRect(entry.first).intersects(viewport()->rect());
    });
    drawing_ = next->first;
    job_.start(std::move(next->second));
    undrawn_.erase(next);
}

void ThumbnailList::takeCover(const std::optional<Figure>& figure) {
    if (figure) {
        if (!figure->panels.empty()) {
            drawing_->setData(Qt::DecorationRole, thumbnailOf(*figure, devicePixelRatioF()));
        }
        drawNext();
    }
}

}  // namespace plab
