#include "core/networks/script/script_options.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {
namespace {

SettingInfo infoOfParameter(const ScriptParameter& parameter, const SettingValue& value) {
    SettingInfo info{.key = "parameters." + parameter.name,
                     .label = parameter.name,
                     .help = "This is an argument of the script's function model.",
                     .allowed = {-limits::magnitude, limits::magnitude},
                     .prominent = true};
    if (std::holds_alternative<bool>(value)) {
        info.type = SettingType::Switch;
    } else if (!std::holds_alternative<double>(value)) {
        info.type = SettingType::Text;
    } else if (const double* usual = std::get_if<double>(&parameter.usual); usual != nullptr && *usual > 0) {
        // A script states no range, so the slider covers a tenth of the default to ten times it.
        info.slider = Slider::Logarithmic;
        info.usual = {parameter.isWhole ? std::max(1.0, std::floor(*usual / 10)) : *usual / 10, *usual * 10};
    }
    info.prefersWhole = parameter.isWhole;
    return info;
}

}  // namespace

Settings<ScriptOptions> ScriptOptions::ownSettings(OwnSettings extent) const {
    std::vector<ScriptParameter> all =
        file.empty() ? std::vector<ScriptParameter>() : ScriptHost::ofProgram().poolOf(file)->parameters();
    std::erase_if(all, [&](const ScriptParameter& each) {
        return extent == OwnSettings::Written && !parameters.contains(each.name);
    });
    for (const auto& [key, value] : parameters) {
        if (std::ranges::count(all, key, &ScriptParameter::name) == 0) {
            const double* number = std::get_if<double>(&value);
            all.push_back({key, value, number != nullptr && *number == std::round(*number)});
        }
    }
    Settings<ScriptOptions> made;
    for (const ScriptParameter& each : all) {
        const SettingValue present = parameters.contains(each.name) ? parameters.at(each.name) : each.usual;
        // A form may outlive the type that it was made for.
        const auto get = [each, present](const ScriptOptions& options) {
            const auto found = options.parameters.find(each.name);
            const SettingValue value = found != options.parameters.end() ? found->second : each.usual;
            return value.index() == present.index() ? value : present;
        };
        made.push_back({infoOfParameter(each, present), get,
                        [key = each.name](ScriptOptions& options, const SettingValue& value) {
                            options.parameters[key] = value;
                        }});
    }
    return made;
}

void ScriptOptions::check(const std::string& prefix) const {
    if (!languageOf(file)) {
        throw InputError(prefix + "file", file.empty() ? "not set" : inQuotes(file),
                         "the path of a script, which ends in .py or .R");
    }
    const auto isOfName = [](unsigned char letter) {
        return letter >= 128 || std::isalnum(letter) != 0 || letter == '_' || letter == '.';
    };
    for (const auto& [key, value] : parameters) {
        if (key.empty() || key == "seed" || !std::ranges::all_of(key, isOfName)) {
            throw InputError("A name in " + prefix + "parameters", inQuotes(key),
                             "that of an argument of model, other than seed");
        }
        infoOfParameter({key, value}, value).check(value, prefix);
    }
}

}  // namespace plab
