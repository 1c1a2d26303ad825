#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace plab {

/// The position of the class, network or column with this name.
template <class Named>
std::optional<int> findNamed(const std::vector<Named>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Named::name);
    return found == items.end() ? std::nullopt : std::optional<int>(found - items.begin());
}

template <class Named>
std::vector<std::string> namesOf(const std::vector<Named>& items) {
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), &Named::name);
    return names;
}

}  // namespace plab
