#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/base/interval.h"

namespace plab {

/// A switch, a number, a text or the key of a choice, or the sizes of layers.
using SettingValue = std::variant<bool, double, std::string, std::vector<int>>;

enum class SettingType : std::uint8_t { Switch, Integer, Real, Choice, Layers, Text };
enum class Slider : std::uint8_t { None, Linear, Logarithmic };

struct Choice {
    std::string key;
    std::string label;
};

/// The word for a number that is simply not set. Documents write it as null.
inline constexpr const char* noValue = "none";
/// The word for a number that the program chooses.
inline constexpr const char* automatic = "auto";

/// The one description of a setting. It drives documents, validation, `--set`, forms and `list settings`.
struct SettingInfo {
    std::string key;
    std::string label;
    std::string help;
    Interval allowed;
    Slider slider = Slider::None;
    Interval usual;               ///< The slider's range; typed values may leave it.
    std::vector<Choice> choices;  ///< In the order of the member's enumerators.
    bool prominent = false;       ///< Shown before "More" is opened.
    std::string unset;            ///< For a number that may be absent: the word that then stands for it
    SettingType type = SettingType::Real;
    bool prefersWhole = false;  ///< A slider or a sweep offers only whole numbers, although any can be typed.

    bool offersWhole() const { return prefersWhole || type != SettingType::Real; }

    /// What is allowed, to follow "must be".
    std::string rule() const;
    bool accepts(const SettingValue& value) const;
    /// Throws an InputError that names `prefix` + key unless the value is accepted.
    void check(const SettingValue& value, const std::string& prefix) const;
};

std::string settingText(const SettingValue& value);

template <class Owner>
struct Setting {
    SettingInfo info;
    std::function<SettingValue(const Owner&)> get;
    std::function<void(Owner&, const SettingValue&)> set;  ///< Takes accepted values only.
    /// Whether it has any effect, given the other settings. Empty if it always has.
    std::function<bool(const Owner&)> applies;
};

template <class Owner>
using Settings = std::vector<Setting<Owner>>;

/// Binds a description to a member, whose C++ type decides the setting's type.
template <class Owner, class Member>
Setting<Owner> bindSetting(Member Owner::*member, SettingInfo info) {
    if constexpr (std::is_enum_v<Member>) {
        info.type = SettingType::Choice;
        return {
            info,
            [=](const Owner& owner) { return info.choices.at(static_cast<std::size_t>(owner.*member)).key; },
            [=](Owner& owner, const SettingValue& value) {
                for (std::size_t i = 0; i < info.choices.size(); ++i) {
                    if (info.choices[i].key == std::get<std::string>(value)) {
                        owner.*member = static_cast<Member>(i);
                    }
                }
            }};
    } else {
        constexpr bool isSwitch = std::is_same_v<Member, bool>;
        constexpr bool isNumber = std::is_arithmetic_v<Member> && !isSwitch;
        using Stored = std::conditional_t<isNumber, double, Member>;
        if constexpr (isNumber) {
            info.type = std::is_integral_v<Member> ? SettingType::Integer : SettingType::Real;
        } else if constexpr (std::is_same_v<Member, std::string>) {
            info.type = SettingType::Text;
        } else {
            info.type = isSwitch ? SettingType::Switch : SettingType::Layers;
        }
        return {std::move(info),
                [=](const Owner& owner) { return SettingValue(static_cast<Stored>(owner.*member)); },
                [=](Owner& owner, const SettingValue& value) {
                    owner.*member = static_cast<Member>(std::get<Stored>(value));
                }};
    }
}

/// The same for a number that may be absent, as `info.unset` says.
template <class Owner, class Number>
Setting<Owner> bindSetting(std::optional<Number> Owner::*member, SettingInfo info) {
    info.type = std::is_integral_v<Number> ? SettingType::Integer : SettingType::Real;
    return {
        info,
        [member, unset = info.unset](const Owner& owner) {
            return owner.*member ? SettingValue(static_cast<double>(*(owner.*member))) : SettingValue(unset);
        },
        [member](Owner& owner, const SettingValue& value) {
            const auto* number = std::get_if<double>(&value);
            owner.*member = number != nullptr ? std::optional(static_cast<Number>(*number)) : std::nullopt;
        }};
}

/// The settings of a part as settings of the whole. `reach` maps a whole, const or not, to its part.
template <class Whole, class Part, class Reach>
Settings<Whole> liftSettings(const Settings<Part>& settings, Reach reach) {
    Settings<Whole> lifted;
    for (const Setting<Part>& setting : settings) {
        lifted.push_back({setting.info,
                          [reach, get = setting.get](const Whole& whole) { return get(reach(whole)); },
                          [reach, set = setting.set](Whole& whole, const SettingValue& value) {
                              set(reach(whole), value);
                          },
                          [reach, applies = setting.applies](const Whole& whole) {
                              return !applies || applies(reach(whole));
                          }});
    }
    return lifted;
}

}  // namespace plab
