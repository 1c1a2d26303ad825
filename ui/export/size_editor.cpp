#include "ui/export/size_editor.h"

#include <array>
#include <cmath>

#include "core/base/limits.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

struct Preset {
    const char* name;
    std::optional<PictureExtent> extent;
    double fontSize;
};

const std::array<Preset, 4> presets{
    {{"The plot's usual size", std::nullopt, usualFontSize},
     {"A slide", PictureExtent{1280, 720, LengthUnit::Pixel}, 16},
     {"A column", PictureExtent{85, 60, LengthUnit::Millimetre}, 8},
     {"A full page", PictureExtent{170, 120, LengthUnit::Millimetre}, usualFontSize}}};

}  // namespace

SizeEditor::SizeEditor(QFormLayout& form, QObject* parent) : QObject(parent) {
    unit_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    preset_->setPlaceholderText(tr("Choose…"));
    for (const Preset& preset : presets) {
        preset_->addItem(tr(preset.name));
    }

    for (const std::string& key : unitKeys) {
        unit_->addItem(toQt(key));
    }
    width_->setAccessibleName(tr("Width"));
    height_->setAccessibleName(tr("Height"));
    auto* sides = new QHBoxLayout;
    for (DecimalBox* box : {width_, height_}) {
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { emit chosen(extent(), std::nullopt); });
        sides->addWidget(box, 1);
    }
    sides->addWidget(unit_);
    form.addRow(tr("Made for"), preset_);
    form.addRow(tr("Width, height"), sides);
    connect(preset_, &QComboBox::activated, this,
            [this](int index) { emit chosen(presets.at(index).extent, presets.at(index).fontSize); });
    connect(unit_, &QComboBox::activated, this, &SizeEditor::convert);
    showExtent({960, 600});
}

PictureExtent SizeEditor::extent() const {
    return {width_->value(), height_->value(), shownUnit_};
}

void SizeEditor::showExtent(const PictureExtent& extent) {
    shownUnit_ = extent.unit;
    unit_->setCurrentIndex(static_cast<int>(extent.unit));
    const int decimals = std::min(2, static_cast<int>(extent.unit));
    const double steps = std::pow(10, decimals);
    const double pixelsInStep = pixelsIn(extent.unit) / steps;
    for (const auto& [box, side] : {std::pair(width_, extent.width), std::pair(height_, extent.height)}) {
        const QSignalBlocker quiet(box);
        box->setDecimals(decimals);
        box->setRange(std::ceil(smallestPictureSide / pixelsInStep) / steps,
                      std::floor(limits::pictureSide / pixelsInStep) / steps);
        box->setValue(side);
    }
    const auto* same = std::ranges::find_if(presets, [&extent](const Preset& preset) {
        const bool mayBeTaller = preset.extent && extent.unit != LengthUnit::Pixel &&
                                 preset.extent->unit == extent.unit && preset.extent->width == extent.width &&
                                 preset.extent->height < extent.height;
        return preset.extent == extent || mayBeTaller;
    });
    preset_->setCurrentIndex(same == presets.end() ? -1 : static_cast<int>(same - presets.begin()));
}

void SizeEditor::setEnabled(bool isEnabled) {
    for (QWidget* widget : std::initializer_list<QWidget*>{preset_, width_, height_, unit_}) {
        widget->setEnabled(isEnabled);
    }
}

void SizeEditor::convert() {
    const auto unit = static_cast<LengthUnit>(unit_->currentIndex());
    const double factor = pixelsIn(shownUnit_) / pixelsIn(unit);
    showExtent({width_->value() * factor, height_->value() * factor, unit});
    emit chosen(extent(), std::nullopt);
}

}  // namespace plab
