#pragma once

#include <variant>

#include "core/base/setting.h"
#include "core/io/text/json.h"

namespace plab {

inline Json settingJson(const SettingValue& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? jsonNumber(*number)
                             : std::visit([](const auto& held) { return Json(held); }, value);
}

template <class Owner>
Json withSettings(Json object, const Settings<Owner>& settings, const Owner& owner) {
    for (const Setting<Owner>& setting : settings) {
        const SettingValue value = setting.get(owner);
        if (setting.info.unset == noValue && std::holds_alternative<std::string>(value)) {
            object[setting.info.key] = nullptr;
            continue;
        }
        object[setting.info.key] = settingJson(value);
    }
    return object;
}

template <class Items, class Write>
Json listOf(const Items& items, const Write& write) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(write(item));
    }
    return list;
}

inline Json numbersOrNull(const std::vector<double>& numbers) {
    return numbers.empty() ? Json() : listOf(numbers, jsonNumber);
}

}  // namespace plab
