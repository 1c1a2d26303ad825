#include "ui/canvas/handle_focus.h"

#include "ui/canvas/handle_places.h"

namespace plab {

std::vector<HandleFocus::Held> HandleFocus::inView() const {
    std::vector<Held> all;
    for (std::size_t panel = 0; panel < canvas_.frames().size(); ++panel) {
        for (const Handle& handle : canvas_.figure().panels[panel].handles) {
            if (isInView(handle, canvas_.frames()[panel]) &&
                std::ranges::none_of(all, [&handle](const Held& met) {
                    return !handle.id.isOneOfMany() && met.handle->id == handle.id;
                })) {
                all.push_back({&handle, panel});
            }
        }
    }
    // A component's centre comes before its width, although it is painted after it.
    std::ranges::stable_sort(all, {}, [](const Held& own) {
        const HandleId& handleId = own.handle->id;
        return std::tuple(own.panel, !handleId.movesComponent(), handleId.classIndex, handleId.component,
                          handleId.setsWidth());
    });
    return all;
}

std::optional<HandleFocus::Held> HandleFocus::held() const {
    for (std::size_t panel = 0; grip_ && panel < canvas_.frames().size(); ++panel) {
        const std::vector<Handle>& handles = canvas_.figure().panels[panel].handles;
        if (const auto found = std::ranges::find(handles, *grip_, &Handle::id); found != handles.end()) {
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
        const HandleId& handleId = own.handle->id;
        return every || !grip_ || !handleId.isOneOfMany() || handleId.classIndex != grip_->classIndex ||
               handleId.component != grip_->component;
    });
    grip_ = next == all.end() ? std::nullopt : std::optional(next->handle->id);
    return grip_.has_value();
}

}  // namespace plab
