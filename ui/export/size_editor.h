#pragma once

#include <QComboBox>
#include <QFormLayout>

#include "core/document/figure_style.h"
#include "ui/widgets/decimal_box.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The rows of a form that set a picture's size: presets, two sides and their unit.
class SizeEditor : public QObject {
    Q_OBJECT

public:
    SizeEditor(QFormLayout& form, QObject* parent);

    PictureExtent extent() const;
    /// This emits no signal.
    void showExtent(const PictureExtent& extent);
    void setEnabled(bool isEnabled);

signals:
    /// No extent asks for the plot's usual size. A preset comes with the font size that suits it.
    void chosen(std::optional<PictureExtent> extent, std::optional<double> fontSize);

private:
    void convert();

    QComboBox* preset_ = makeChoice(tr("Preset"));
    DecimalBox* width_ = new DecimalBox;
    DecimalBox* height_ = new DecimalBox;
    QComboBox* unit_ = makeChoice(tr("Unit of the size"));
    LengthUnit shownUnit_ = LengthUnit::Pixel;
};

}  // namespace plab
