#include "ui/canvas/zooming.h"

#include "ui/state/document.h"

namespace plab {

Interval pannedRange(const Scale& scale, double fromPixel, double toPixel) {
    const double shift = scale.toValue(fromPixel) - scale.toValue(toPixel);
    return {scale.range.low + shift, scale.range.high + shift};
}

Interval zoomedRange(Scale scale, const std::optional<Interval>& newest, double pixel, double turns,
                     double sidewaysTurns) {
    scale.range = newest.value_or(scale.range);
    const double factor = std::pow(0.85, turns);
    const double pivot = scale.toValue(pixel);
    const double shift = sidewaysTurns * scale.range.length() / 20;
    return {pivot + (scale.range.low - pivot) * factor + shift,
            pivot + (scale.range.high - pivot) * factor + shift};
}

void setInputRanges(Document& document, Interval first, Interval second, bool overPlane) {
    if (overPlane || inputCount(document.experiment()) == 1) {
        ViewSettings view = document.view();
        view.range = first;
        view.secondRange = overPlane ? std::optional(second) : std::nullopt;
        document.setView(view);
    }
}

}  // namespace plab
