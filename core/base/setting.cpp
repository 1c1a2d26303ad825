#include "core/base/setting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {

namespace {

constexpr std::size_t longestText = 1000;

}  // namespace

std::string SettingInfo::rule() const {
    if (!unset.empty()) {
        SettingInfo number = *this;
        number.unset.clear();
        return number.rule() + ", or " + unset;
    }
    switch (type) {
        case SettingType::Switch:
            return "true or false";
        case SettingType::Integer:
            return fmt::format("a whole number from {} to {}", countText(std::llround(allowed.low)),
                               countText(std::llround(allowed.high)));
        case SettingType::Real:
            return fmt::format("a number from {} to {}", shortText(allowed.low), shortText(allowed.high));
        case SettingType::Layers:
            return fmt::format("a list of at most {} layers, each of {} to {} nodes", limits::hiddenLayers,
                               allowed.low, allowed.high);
        case SettingType::Text:
            return fmt::format("one line of text, of at most {} bytes", longestText);
        case SettingType::Choice:
            break;
    }
    std::vector<std::string> keys;
    std::ranges::transform(choices, std::back_inserter(keys), &Choice::key);
    return "one of " + joined(keys);
}

bool SettingInfo::accepts(const SettingValue& value) const {
    if (const auto* number = std::get_if<double>(&value)) {
        const bool whole = *number == std::floor(*number);
        return allowed.contains(*number) &&
               (type == SettingType::Real || (type == SettingType::Integer && whole));
    }
    if (const auto* word = std::get_if<std::string>(&value)) {
        if (type == SettingType::Text) {
            return word->size() <= longestText &&
                   std::ranges::none_of(*word, [](unsigned char byte) { return byte < ' '; });
        }
        return (!unset.empty() && *word == unset) ||
               std::ranges::find(choices, *word, &Choice::key) != choices.end();
    }
    if (const auto* layers = std::get_if<std::vector<int>>(&value)) {
        return type == SettingType::Layers && std::ssize(*layers) <= limits::hiddenLayers &&
               std::ranges::all_of(*layers, [&](int nodes) { return allowed.contains(nodes); });
    }
    return type == SettingType::Switch;
}

void SettingInfo::check(const SettingValue& value, const std::string& prefix) const {
    if (!accepts(value)) {
        throw InputError(prefix + key, settingText(value), rule());
    }
}

std::string settingText(const SettingValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return exactText(*number);
    }
    if (const auto* word = std::get_if<std::string>(&value)) {
        return *word;
    }
    if (const auto* layers = std::get_if<std::vector<int>>(&value)) {
        return fmt::format("[{}]", fmt::join(*layers, ","));
    }
    return std::get<bool>(value) ? "true" : "false";
}

}  // namespace plab
