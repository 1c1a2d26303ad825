#pragma once

#include <QCheckBox>
#include <QWidget>

#include "core/io/reports/figure_sets.h"

namespace plab {

/// Whether a PNG or SVG is to carry its experiment, which is remembered, and its table, which never is.
class CarryChoice : public QWidget {
    Q_OBJECT

public:
    explicit CarryChoice(const DocumentContents& contents);
    Carried carried() const;

private:
    QCheckBox* settings_ = new QCheckBox(tr("Put the experiment &inside"));
    QCheckBox* table_ = new QCheckBox(tr("And the &table's rows"));
};

}  // namespace plab
