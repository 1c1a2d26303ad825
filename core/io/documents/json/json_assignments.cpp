#include "core/io/documents/json/json_assignments.h"

#include <fmt/format.h>

#include <numeric>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/io/documents/json/experiment_json.h"
#include "core/io/documents/json/figure_json.h"
#include "core/io/text/json_writing.h"
#include "core/sweeps/sweep_choices.h"

namespace plab {
namespace {

struct Child {
    std::string label;
    Json* value;
};

/// The ways to name what a list or an object holds. Names come before indices, and so win a tie.
std::vector<Child> childrenOf(Json& parent) {
    std::vector<Child> children;
    if (!parent.is_structured()) {
        return children;
    }
    for (Json& entry : parent) {
        if (parent.is_array() && entry.contains("name") && entry["name"].is_string()) {
            children.push_back({entry["name"].get<std::string>(), &entry});
        }
    }
    for (const auto& entry : parent.items()) {
        children.push_back({entry.key(), &entry.value()});
    }
    return children;
}

/// The child that `rest` starts with. Names may hold dots, so the longest match is taken.
std::optional<Child> matchingChild(const std::vector<Child>& children, const std::string& rest) {
    std::optional<Child> best;
    for (const Child& child : children) {
        if ((rest == child.label || rest.starts_with(child.label + ".")) &&
            (!best || child.label.size() > best->label.size())) {
            best = child;
        }
    }
    return best;
}

[[noreturn]] void refusePath(const std::string& path, const std::string& rest,
                             const std::vector<Child>& children) {
    std::vector<std::string> labels;
    std::ranges::transform(children, std::back_inserter(labels), &Child::label);
    const std::string step = rest.substr(0, rest.find('.'));
    const std::string parent = rest == path ? "the document" : path.substr(0, path.size() - rest.size() - 1);
    throw InputError(fmt::format("{}: {} has no {}. {}{}", path, parent, inQuotes(step),
                                 suggestion(step, labels),
                                 labels.empty() ? "It has no parts" : "It has " + joined(labels)));
}

Json valueFor(const Json& old, const std::string& text) {
    // That word stands in the place of a number.
    const bool isText = old.is_string() && old != automatic;
    return jsonOrText(text, isText && !text.starts_with('"') && text != "null");
}

/// The fields of one kind mean nothing to another, so a change of kind starts from the new kind's defaults.
void keepCommonFields(Json& object) {
    Json common = Json::object();
    for (const char* key : {"name", "kind", "shown", "line", "weight"}) {
        if (object.contains(key)) {
            common[key] = object[key];
        }
    }
    object = common;
}

/// A Gaussian has either a covariance, or deviations and a correlation.
void makeWayForCovariance(Json& object, const std::string& key) {
    if (object.contains("mean") && key == "covariance") {
        object.erase("sd");
        object.erase("correlation");
    } else if (object.contains("mean") && key == "sd") {
        object.erase("covariance");
    }
}

void assign(Json& document, const Assignment& assignment) {
    Json* parent = &document;
    std::string rest = assignment.path;
    while (true) {
        if (rest.starts_with("parameters.") && parent->is_object() &&
            parent->value("kind", Json()) == "script") {
            parent->emplace("parameters", Json::object());
        }
        const std::vector<Child> children = childrenOf(*parent);
        const std::optional<Child> child = matchingChild(children, rest);
        if (!child && parent->is_array() && rest == "+") {
            parent->push_back(valueFor({}, assignment.value));
            return;
        }
        // In R, the name of a parameter may have dots in it.
        const bool isLastStep =
            rest.find('.') == std::string::npos || assignment.path.ends_with(".parameters." + rest);
        if (!child && parent->is_object() && !rest.empty() && isLastStep) {
            // The reader knows which fields this object may have, and refuses the others.
            makeWayForCovariance(*parent, rest);
            (*parent)[rest] = valueFor({}, assignment.value);
            return;
        }
        if (!child) {
            refusePath(assignment.path, rest, children);
        }
        if (child->label == rest) {
            const Json old = std::exchange(*child->value, valueFor(*child->value, assignment.value));
            if (rest == "kind" && parent->is_object() && old != *child->value) {
                keepCommonFields(*parent);
            }
            return;
        }
        parent = child->value;
        rest.erase(0, child->label.size() + 1);
    }
}

int countIn(const Assignment& assignment, int most) {
    SettingInfo info{
        .key = assignment.path, .allowed = {1, static_cast<double>(most)}, .type = SettingType::Integer};
    const std::optional<double> count = parseNumber(assignment.value);
    if (!count || !info.accepts(*count)) {
        throw InputError(assignment.path, assignment.value, info.rule());
    }
    return static_cast<int>(*count);
}

Json fieldsOf(const Experiment& experiment) {
    Json fields;
    TableWriter unused;
    writeExperiment(fields, experiment, unused, &experiment);
    return fields;
}

bool isUnset(const Json& document, const char* pointer) {
    return !document.contains(Json::json_pointer(pointer)) ||
           document.at(Json::json_pointer(pointer)).is_null();
}

/// A table's classes are not in the document, but their priors go by the usual path. The others keep their
/// shares.
std::vector<Assignment> asTablePrior(const Experiment& experiment, const Assignment& assignment) {
    std::vector<double> priors = worldPriors(experiment);
    const double total = hasOwnPriors(experiment) ? 1 : std::reduce(priors.begin(), priors.end());
    std::ranges::transform(priors, priors.begin(), [total](double prior) { return prior / total; });
    for (const bool byName : {true, false}) {
        for (std::size_t c = 0; c < priors.size(); ++c) {
            if (assignment.path ==
                "classes." + (byName ? experiment.classes[c].name : std::to_string(c)) + ".prior") {
                return {{"table.priors", Json(priors).dump()},
                        {"table.priors." + std::to_string(c), assignment.value}};
            }
        }
    }
    throw InputError(
        "The path", inQuotes(assignment.path),
        "classes.NAME.prior with a table, whose classes are " + joined(namesOf(experiment.classes)));
}

/// A plot gets its entry under `figure.panels` when it is first named, and `figure.hide` takes plain words.
std::vector<Assignment> asFigureStyle(const Json& document, const Assignment& assignment) {
    const std::vector<std::string> steps = split(assignment.path, '.');
    if (steps.size() > 3 && steps[1] == "panels" &&
        (isUnset(document, "/figure/panels") || !document["figure"]["panels"].contains(steps[2]))) {
        return {{"figure.panels." + steps[2], panelJson({}).dump()}, assignment};
    }
    if (assignment.path == "figure.hide" && !trimmed(assignment.value).starts_with('[')) {
        Json words = Json::array();
        for (const std::string& word : split(assignment.value, ',')) {
            if (!trimmed(word).empty()) {
                words.push_back(std::string(trimmed(word)));
            }
        }
        return {{assignment.path, words.dump(-1, ' ', false, Json::error_handler_t::replace)}};
    }
    return {assignment};
}

/// The positive class may be one that a later change brings.
Experiment experimentWithoutPositive(Json& document, TableReader& tables) {
    Json none;
    Json& positive = isUnset(document, "/decision/positive") ? none : document["decision"]["positive"];
    const Json kept = std::exchange(positive, nullptr);
    ObjectReader reader(document, "");
    Experiment experiment = readExperiment(reader, tables);
    positive = kept;
    return experiment;
}

bool namesGivenFile(Json& document, const std::string& path) {
    const std::string rest = path.substr(std::size("networks"));
    const std::optional<Child> network = matchingChild(childrenOf(document["networks"]), rest);
    return network && network->value->is_object() && network->value->value("kind", Json()) == "given";
}

constexpr std::string_view everyNetwork = "networks.*.";

std::vector<Assignment> forEveryNetwork(Experiment experiment, const Assignment& assignment) {
    if (assignment.path == sizePath) {
        for (NetworkSpec& network : experiment.networks) {
            familyOf(network.options).resize(network.options, countIn(assignment, limits::nodes));
        }
        return {{"networks", fieldsOf(experiment)["networks"].dump()}};
    }
    const std::string key = assignment.path.substr(everyNetwork.size());
    const Json networks = fieldsOf(experiment)["networks"];
    std::vector<Assignment> each;
    for (std::size_t i = 0; i < networks.size(); ++i) {
        if (networks[i].contains(key)) {
            each.push_back({"networks." + experiment.networks[i].name + "." + key, assignment.value});
        }
    }
    if (each.empty()) {
        throw InputError(assignment.path + ": no network has a setting " + inQuotes(key));
    }
    return each;
}

/// The plain assignments that a shorthand stands for.
std::vector<Assignment> expanded(Json& document, const Assignment& assignment, TableReader& tables) {
    const auto experimentSoFar = [&] { return experimentWithoutPositive(document, tables); };

    if (assignment.path == perClassPath) {
        const auto classes = static_cast<int>(experimentSoFar().classes.size());
        return {
            {"training.samples", std::to_string(classes * countIn(assignment, limits::samples / classes))}};
    }
    if (!isUnset(document, "/table") && assignment.path.starts_with("classes.")) {
        return asTablePrior(experimentSoFar(), assignment);
    }
    if (assignment.path == "table.file" || assignment.path == "table.test_file") {
        return {assignment,
                {assignment.path == "table.file" ? "table.text" : "table.test_text", "null"},
                {"table.checksum", "null"}};
    }
    if (assignment.path.starts_with("networks.") && assignment.path.ends_with(".file") &&
        !assignment.path.starts_with(everyNetwork) &&
        namesGivenFile(document,
                       assignment.path)) {  // Naming a file adds it anew, for the settings that result.
        return {assignment, {assignment.path.substr(0, assignment.path.rfind('.')) + ".made_for", "null"}};
    }
    if (assignment.path == correlationPath) {
        std::vector<Assignment> each;
        const Experiment whole = experimentSoFar();
        for (std::size_t c = 0; c < likelihoodsOf(whole).size(); ++c) {
            for (std::size_t k = 0; k < likelihoodsOf(whole)[c].size(); ++k) {
                each.push_back({fmt::format("classes.{}.likelihood.{}.correlation", whole.classes[c].name, k),
                                assignment.value});
            }
        }
        return each;
    }
    // An entry of a list that is not set needs the list that its null stands for.
    if (assignment.path.starts_with("decision.loss.") && isUnset(document, "/decision/loss")) {
        Experiment whole = experimentSoFar();
        setLoss(whole, 0, 0, 0);
        return {{"decision.loss", fieldsOf(whole)["decision"]["loss"].dump()}, assignment};
    }
    if (assignment.path.starts_with("training.priors.") && isUnset(document, "/training/priors")) {
        return {{"training.priors", Json(worldPriors(experimentSoFar())).dump()}, assignment};
    }
    return assignment.path.starts_with(everyNetwork) ? forEveryNetwork(experimentSoFar(), assignment)
                                                     : std::vector{assignment};
}

std::vector<Json> classNamesIn(const Json& document) {
    std::vector<Json> names;
    for (const Json& owner : document.value("classes", Json())) {
        names.push_back(owner.is_object()
                            ? owner.value("name", Json(fmt::format("Class {}", names.size() + 1)))
                            : Json());
    }
    return names;
}

/// The positive class follows a renaming, and is the usual one again once it has gone.
void followPositive(Json& document, const std::vector<Json>& before) {
    const std::vector<Json> after = classNamesIn(document);
    if (after == before || isUnset(document, "/decision/positive")) {
        return;
    }
    Json& positive = document["decision"]["positive"];
    const auto place = std::ranges::find(before, positive);
    if (place != before.end() && std::ranges::count(after, positive) == 0) {
        positive = after.size() == before.size() ? after[place - before.begin()] : Json();
    }
}

/// Changes a flat setting through its own `set`, as the window does, so that whatever it replaces gives way.
/// A value that the setting does not take is left for the reader to explain.
void setAsInWindow(Json& document, const Section& section, const Assignment& assignment) {
    const std::string name = section.prefix.substr(0, section.prefix.size() - 1);
    const std::string key = assignment.path.substr(section.prefix.size());
    const Json wanted{{key, valueFor({}, assignment.value)}};
    Experiment scratch;
    try {
        ObjectReader(document.at(name), name).read(*section.settings, scratch);
        const Json before = withSettings(Json::object(), *section.settings, scratch);
        ObjectReader(wanted, name).read(*section.settings, scratch);
        const Json after = withSettings(Json::object(), *section.settings, scratch);
        for (const auto& field : after.items()) {
            if (field.value() != before[field.key()]) {
                document[name][field.key()] = field.value();
            }
        }
    } catch (const InputError&) {
        return;
    }
}

}  // namespace

void assignAll(Json& document, const std::vector<Assignment>& assignments, TableReader& tables) {
    // This comes first, so that two assignments which replace each other both reach the reader, and are
    // refused.
    for (const Assignment& assignment : assignments) {
        for (const Section& section : sections()) {
            if (!section.prefix.empty() && assignment.path.starts_with(section.prefix)) {
                setAsInWindow(document, section, assignment);
            }
        }
    }
    for (const Assignment& assignment : assignments) {
        for (const Assignment& plain : assignment.path.starts_with("figure.")
                                           ? asFigureStyle(document, assignment)
                                           : expanded(document, assignment, tables)) {
            const std::vector<Json> classes = classNamesIn(document);
            assign(document, plain);
            followPositive(document, classes);
        }
    }
}

}  // namespace plab
