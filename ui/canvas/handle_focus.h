#pragma once

#include <optional>

#include "ui/canvas/figure_canvas.h"

namespace plab {

/// The handle that has the keyboard's focus, among those of a canvas.
class HandleFocus {
public:
    struct Held {
        const Handle* handle;
        std::size_t panel;
    };

    explicit HandleFocus(const FigureCanvas& canvas) : canvas_(canvas) {}

    std::optional<Held> held() const;
    bool isOn(const Handle& handle) const { return grip_ == handle.id; }
    void clear() { grip_.reset(); }

    /// Goes to the next handle or the one before. Unless it goes to `every` one, the points of a path or of a
    /// profile count as one. False, with none left in focus, if there is no further one.
    bool advance(bool forwards, bool every);

private:
    std::vector<Held> inView() const;

    const FigureCanvas& canvas_;
    std::optional<HandleId> grip_;
};

}  // namespace plab
