#include "core/scripts/script_parameters.h"

#include "core/base/text.h"

namespace plab {

std::vector<ScriptParameter> parametersIn(const std::string& lines) {
    std::vector<ScriptParameter> parameters;
    for (const std::string& line : split(lines, '\n')) {
        const std::vector<std::string> fields = split(line, '\t');
        if (fields.size() != 3) {
            continue;
        }
        const std::string& kind = fields[1];
        if (kind == "text") {
            parameters.push_back({fields[0], fields[2]});
        } else if (kind == "switch") {
            parameters.push_back({fields[0], fields[2] == "1"});
        } else if (const std::optional<double> number = parseNumber(fields[2])) {
            parameters.push_back({fields[0], *number, kind == "whole"});
        }
    }
    return parameters;
}

std::string linesOf(const ParameterValues& values) {
    std::string lines;
    for (const auto& [name, value] : values) {
        lines += name;
        if (const bool* isOn = std::get_if<bool>(&value)) {
            lines += *isOn ? "\tswitch\t1" : "\tswitch\t0";
        } else {
            lines += std::holds_alternative<double>(value) ? "\tnumber\t" : "\ttext\t";
            lines += settingText(value);
        }
        lines += '\n';
    }
    return lines;
}

}  // namespace plab
