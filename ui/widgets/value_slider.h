#pragma once

#include <QSlider>

#include "core/base/setting.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// A slider whose handle jumps to a click on its groove, and can be dragged on from there.
class JumpSlider : public WheelWhenFocused<QSlider> {
public:
    JumpSlider() { setOrientation(Qt::Horizontal); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

/// Moves a number over a setting's usual range, stopping at round values only.
class ValueSlider : public JumpSlider {
public:
    ValueSlider(const SettingInfo& info, const std::function<void(double)>& propose);

    /// Goes to the nearest stop, and proposes nothing.
    void showValue(double value);

private:
    std::vector<double> stops_;
};

}  // namespace plab
