#pragma once

#include <QStyledItemDelegate>

#include "core/runs/scene.h"

namespace plab {

/// Draws a bar before a score, whose length is its gap from the best possible.
class ScoreBars : public QStyledItemDelegate {
public:
    /// The cell's data: from 0 to 1, or nothing for no bar.
    static constexpr int lengthRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override;

    /// From the Bayes rule's score, or where that is not known or is hidden, from a perfect one.
    static std::optional<double> gapOf(const ScoreInfo& info, const Scores& own, const Scores& best);
    /// The gap that fills a bar. A small one never does.
    static double fullGapOf(const ScoreInfo& info, const std::vector<Scores>& networks, const Scores& best);
};

}  // namespace plab
