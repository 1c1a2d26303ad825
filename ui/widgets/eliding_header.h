#pragma once

#include <QHeaderView>

namespace plab {

/// Cuts each line of a heading to its column. Qt's own header measures all the lines as one.
class ElidingHeader : public QHeaderView {
public:
    ElidingHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int column) const override {
        QHeaderView::initStyleOptionForIndex(option, column);
        const int room = sectionSize(column) - 2 * style()->pixelMetric(QStyle::PM_HeaderMargin);
        QStringList lines = option->text.split('\n');
        for (QString& line : lines) {
            line = fontMetrics().elidedText(line, Qt::ElideRight, room);
        }
        option->text = lines.join('\n');
    }
};

}  // namespace plab
