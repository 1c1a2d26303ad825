#include "core/experiment/input_names.h"

#include "core/base/text.h"
#include "core/experiment/source/source.h"

namespace plab {

InputName givenName(const InputNames& names, int input) {
    return input < std::ssize(names) ? names[input] : InputName{};
}

void setName(InputNames& names, int input, InputName name) {
    names.resize(std::max<std::size_t>(names.size(), input + 1));
    names[input] = std::move(name);
    while (!names.empty() && names.back() == InputName{}) {
        names.pop_back();
    }
}

std::string usualName(const Experiment& experiment, int input) {
    if (hasTruePosteriors(experiment) && inputCount(experiment) > 1) {
        constexpr std::array subscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
        std::string name = "x";
        for (const char digit : std::to_string(input + 1)) {
            name += subscripts.at(digit - '0');
        }
        return name;
    }
    return columnNames(experiment).at(input);
}

InputName nameOf(const InputNames& names, const Experiment& experiment, int input) {
    InputName name = givenName(names, input);
    if (name.name.empty()) {
        name.name = usualName(experiment, input);
    }
    return name;
}

std::string axisTitle(const InputName& name) {
    return name.unit.empty() ? name.name : name.name + " (" + name.unit + ")";
}

std::string valueText(const InputName& name, const std::string& value) {
    return name.name + " = " + value + (name.unit.empty() ? "" : " " + name.unit);
}

std::string shownValue(const Experiment& experiment, int input, double value, int digits) {
    const InputColumn column = inputColumns(experiment).at(input);
    return column.isCategory() ? column.levels[column.levelAt(value)] : shortText(value, digits);
}

InputNames namesAfterEdit(const InputNames& names, const Experiment& before, const Experiment& after) {
    const std::vector<std::string> old = columnNames(before);
    const std::vector<std::string> now = columnNames(after);
    if (old == now || (hasTruePosteriors(before) && hasTruePosteriors(after))) {
        return names;
    }
    InputNames kept;
    for (int input = 0; input < std::ssize(now); ++input) {
        if (hasTruePosteriors(after) && old.size() == now.size()) {
            setName(kept, input, nameOf(names, before, input));
        } else if (const auto same = std::ranges::find(old, now[input]); same != old.end()) {
            setName(kept, input, givenName(names, static_cast<int>(same - old.begin())));
        }
    }
    return kept;
}

}  // namespace plab
