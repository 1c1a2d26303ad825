#pragma once

#include "core/experiment/experiment.h"
#include "ui/widgets/widgets.h"

namespace plab {

class Document;

/// Chooses one of a sweep's varied settings, and its values.
class SweepAxisRow : public QWidget {
    Q_OBJECT

public:
    SweepAxisRow(Document& document, std::size_t axis);

    void refresh();

private:
    void choose(int index);

    Document& document_;
    std::size_t axis_;
    QComboBox* setting_;
    TextField* values_;
    std::vector<SweepAxis> offered_;  ///< In the order of the choices, after "nothing"
};

}  // namespace plab
