#include "ui/canvas/handle_focus.h"

#include "ui/canvas/handle_places.h"

namespace plab {

std::vector<HandleFocus::Held> HandleFocus::inView() const {
    std::vector<Held> all;
    for (std::size_t panel = 0; panel < canvas_.frames().size(); ++panel) {
        for (const Handle& handle : canvas_.figure().panels[panel].handles) {
            if (isInView(handle, canvas_.frames()[panel]) &&
                std::ranges::none_of(all, [&handle](const Held& met) {
                    return !handle.grip.isOneOfMany() && met.handle->grip == handle.grip;
                })) {
                all.push_back({&handle, panel});
            }
        }
    }
    // A component's centre comes before its width, although it is painted after it.
    std::ranges::stable_sort(all, {}, [](const Held& own) {
        const Grip& grip = own.handle->grip;
        return std::tuple(own.panel, !grip.movesComponent(), grip.classIndex, grip.component,
                          grip.setsWidth());
    });
    return all;
}

std::optional<HandleFocus::Held> HandleFocus::held() const {
    for (std::size_t panel = 0; grip_ && panel < canvas_.frames().size(); ++panel) {
        const std::vector<Handle>& handles = canvas_.figure().panels[panel].handles;
        if (const auto found = std::ranges::find(handles, *grip_, &Handle::grip); found != handles.end()) {
            return Held{&*found, panel};
        }
    }
    return std::nullopt;
}

bool HandleFocus::advance(bool forwards, bool every) {
    std::vector<Held> all = inView();
    if (!forwards) {
        std::ranges::reverse(all);
    }
    const auto now = std::ranges::find_if(all, [this](const Held& own) { return isOn(*own.handle); });
    const auto next = std::find_if(now == all.end() ? all.begin() : now + 1, all.end(), [&](const Held& own) {
        const Grip& grip = own.handle->grip;
        return every || !grip_ || !grip.isOneOfMany() || grip.classIndex != grip_->classIndex ||
               grip.component != grip_->component;
    });
    grip_ = next == all.end() ? std::nullopt : std::optional(next->handle->grip);
    return grip_.has_value();
}

}  // namespace plab
