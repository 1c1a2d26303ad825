#include "ui/workspace/score_bars.h"

#include <QPainter>

#include "ui/style/colours.h"

namespace plab {

void ScoreBars::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const {
    QStyledItemDelegate::paint(painter, option, cell);
    const double unit = option.rect.height() / 19.0;
    const int number = std::max(option.fontMetrics.horizontalAdvance("0.000%"),
                                option.fontMetrics.horizontalAdvance(cell.data().toString()));
    const double room = std::min(56 * unit, option.rect.width() - number - 18 * unit);
    if (!cell.data(lengthRole).isValid() || room < 14 * unit) {
        return;
    }
    QRectF bar(option.rect.right() - number - 6 * unit - room, option.rect.center().y() - 2 * unit, room,
               5 * unit);
    const Colours colours = Colours::onScreen();
    painter->fillRect(bar, colours.of(Ink{}.faded(0.09)));
    bar.setWidth(std::max(unit, room * cell.data(lengthRole).toDouble()));
    painter->fillRect(bar, colours.of(Ink{}.faded((option.state & QStyle::State_Enabled) != 0 ? 0.6 : 0.25)));
}

std::optional<double> ScoreBars::gapOf(const ScoreInfo& info, const Scores& own, const Scores& best) {
    const std::optional<double> value = own.*info.member;
    return value ? std::optional(std::abs(*value - (best.*info.member).value_or(info.isBetterHigh() ? 1 : 0)))
                 : std::nullopt;
}

double ScoreBars::fullGapOf(const ScoreInfo& info, const std::vector<Scores>& networks, const Scores& best) {
    double full = info.needsDraws ? 0.01 : 0.1;
    for (const Scores& own : networks) {
        if (!info.isOffScale(own)) {
            full = std::max(full, gapOf(info, own, best).value_or(0));
        }
    }
    return full;
}

}  // namespace plab
