#include "core/edits/edits.h"

#include <fmt/format.h>

#include <numeric>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/document/file_stamps.h"
#include "core/edits/sketches.h"
#include "core/edits/table_edits.h"
#include "core/edits/training_edits.h"
#include "core/experiment/training_spec.h"

namespace plab {
namespace {

template <class Named>
std::string numberedName(const std::vector<Named>& taken, const std::string& stem, std::size_t number) {
    while (findNamed(taken, fmt::format("{} {}", stem, number))) {
        ++number;
    }
    return fmt::format("{} {}", stem, number);
}

template <class Item>
double totalOf(const std::vector<Item>& items, double Item::*amount) {
    double total = 0;
    for (const Item& item : items) {
        total += item.*amount;
    }
    return total;
}

template <class Item>
void setProportion(std::vector<Item>& items, double Item::*amount, int index, double proportion) {
    items[index].*amount = 0;
    const double others = totalOf(items, amount);
    for (Item& item : items) {
        const double part = others > 0 ? item.*amount / others : 1.0 / static_cast<double>(items.size() - 1);
        item.*amount = roundToDigits(part * (1 - proportion), 12);
    }
    items[index].*amount = proportion;
}

/// Gives the last item the first look that no other has.
template <class Item>
void giveUnusedLook(std::vector<Item>& items, int Item::*look) {
    int& own = items.back().*look;
    own = 0;
    while (std::ranges::count(items, own, look) > 1) {
        ++own;
    }
}

/// Makes the loss matrix whole, with a loss of 1 for each error that it lacked.
void fillLoss(Experiment& experiment) {
    const std::size_t count = experiment.classes.size();
    experiment.decision.loss.resize(count);
    for (std::size_t row = 0; row < count; ++row) {
        std::vector<double>& losses = experiment.decision.loss[row];
        while (losses.size() < count) {
            losses.push_back(losses.size() == row ? 0 : 1);
        }
    }
}

std::string setName(const Experiment& experiment, const std::vector<int>& members) {
    std::vector<std::string> names;
    for (const int member : members) {
        names.push_back(experiment.classes[member].name);
    }
    const std::string name = joined(names, " or ");
    return name.size() <= 80 ? name : "Set";
}

void renameInSweep(SweepSettings& sweep, const std::string& from, const std::string& to) {
    for (SweepAxis& axis : sweep.vary) {
        if (axis.path.starts_with(from + ".")) {
            axis.path.replace(0, from.size(), to);
        }
    }
}

}  // namespace

void addClass(Experiment& experiment) {
    std::vector<ClassSpec>& classes = experiment.classes;
    KnownProblem& problem = ownProblem(experiment);
    const Placement last = placement(
        *std::ranges::max(problem.shapes(), {}, [](const Shape* shape) { return placement(*shape).centre; }));
    problem.likelihoods.push_back({{shapeBeside(
        *problem.shapes().front(), {roundToDigits(last.centre + 2 * last.width, 12), last.width})}});
    classes.push_back({numberedName(classes, "Class", classes.size() + 1),
                       totalOf(classes, &ClassSpec::prior) / static_cast<double>(classes.size())});
    giveUnusedLook(experiment.classes, &ClassSpec::colour);
    if (std::vector<double>& mix = experiment.training.priors; !mix.empty()) {
        mix.push_back(std::reduce(mix.begin(), mix.end()) / static_cast<double>(mix.size()));
    }
    if (!experiment.decision.loss.empty()) {
        fillLoss(experiment);
    }
    followAddedClass(experiment);
}

void removeClass(Experiment& experiment, int index) {
    const auto eraseEntry = [index](auto& list) {
        if (!list.empty()) {
            list.erase(list.begin() + index);
        }
    };

    for (NetworkSpec& network : experiment.networks) {
        familyOf(network.options).renameClass(network.options, experiment.classes.at(index).name, {});
    }
    eraseEntry(experiment.classes);
    eraseEntry(ownProblem(experiment).likelihoods);
    if (std::optional<int>& positive = experiment.decision.positive) {
        positive = *positive == index ? std::nullopt
                                      : std::optional(*positive - static_cast<int>(*positive > index));
    }
    followRemovedClass(experiment, index);
    eraseEntry(experiment.training.priors);
    eraseEntry(experiment.decision.loss);
    std::ranges::for_each(experiment.decision.loss, eraseEntry);
    for (OutputSpec& output : experiment.outputs) {
        std::erase(output.classes, index);
        for (int& member : output.classes) {
            member -= member > index ? 1 : 0;
        }
    }
    std::erase_if(experiment.outputs, [](const OutputSpec& output) { return output.classes.empty(); });
}

void renameClass(Experiment& experiment, int index, const std::string& name) {
    renameInSweep(experiment.sweep, "classes." + experiment.classes[index].name, "classes." + name);
    if (tableOf(experiment) != nullptr) {
        renameClassOfTable(experiment, index, name);
    }
    for (NetworkSpec& network : experiment.networks) {
        familyOf(network.options).renameClass(network.options, experiment.classes[index].name, name);
    }
    experiment.classes[index].name = name;
}

double priorProportion(const Experiment& experiment, int index) {
    return experiment.classes[index].prior / totalOf(experiment.classes, &ClassSpec::prior);
}

void setPriorProportion(Experiment& experiment, int index, double proportion) {
    setProportion(experiment.classes, &ClassSpec::prior, index, proportion);
}

void setWeightProportion(Mixture& mixture, int component, double proportion) {
    setProportion(mixture, &Component::weight, component, proportion);
}

void setLoss(Experiment& experiment, int trueClass, int decided, double loss) {
    fillLoss(experiment);
    experiment.decision.loss.at(trueClass).at(decided) = loss;
}

void setLossAndRejectByIt(Experiment& experiment, int trueClass, int decided, double loss) {
    setLoss(experiment, trueClass, decided, loss);
    if (DecisionSettings& decision = experiment.decision; decision.rejectBelow > 0) {
        decision.rejectCost = roundTo(1 - std::exchange(decision.rejectBelow, 0), 1e-9);
    }
}

void addOutput(Experiment& experiment) {
    const auto count = static_cast<int>(experiment.classes.size());
    const auto first = static_cast<int>(experiment.outputs.size()) % count;
    std::vector<int> members{first, (first + count - 1) % count};
    members.resize(count > 2 ? 2 : 1);
    std::ranges::sort(members);
    const std::string name = setName(experiment, members);
    experiment.outputs.push_back(
        {findNamed(experiment.outputs, name) ? numberedName(experiment.outputs, name, 2) : name, members});
}

void toggleMember(Experiment& experiment, int output, int member) {
    OutputSpec& set = experiment.outputs.at(output);
    const bool followsSet = set.name == setName(experiment, set.classes);
    if (std::erase(set.classes, member) == 0) {
        set.classes.insert(std::ranges::upper_bound(set.classes, member), member);
    }
    if (const std::string name = setName(experiment, set.classes);
        followsSet && !name.empty() && !findNamed(experiment.outputs, name)) {
        set.name = name;
    }
}

void addNetwork(Experiment& experiment, const std::string& name, const NetworkOptions& options) {
    std::vector<NetworkSpec>& networks = experiment.networks;
    networks.push_back({findNamed(networks, name) ? numberedName(networks, name, 2) : name, options});
    giveUnusedLook(experiment.networks, &NetworkSpec::line);
}

namespace {

/// Returns the names of the networks that a new wrapper could be made of.
std::vector<std::string> possibleMembers(const Experiment& experiment, const NetworkSpec& wrapper) {
    const bool needsWeights = familyOf(wrapper.options).wrapping.needsUncertainWeights;
    std::vector<std::string> names;
    for (const NetworkSpec& network : experiment.networks) {
        const bool isPlain = isDerived(wrapper) ? !isDerived(network) : isTrained(network);
        if (needsWeights ? uncertainWeightsOf(experiment, network) > 0 : isPlain) {
            names.push_back(network.name);
        }
    }
    return names;
}

}  // namespace

void addNetworkOf(Experiment& experiment, const Family& family, const std::string& preferred) {
    if (isTrained({"", family.defaults})) {
        leaveRowsForTraining(experiment);
    }
    NetworkSpec added{family.label, recommendedOptions(family, experiment)};
    if (family.wrapping.needsUncertainWeights && possibleMembers(experiment, added).empty()) {
        addNetworkOf(experiment, familyOf(MlpOptions{}));
        if (const std::string name = "Best weights"; !findNamed(experiment.networks, name)) {
            experiment.networks.back().name = name;
        }
    }
    if (std::vector<std::string>* members = membersOf(added)) {
        for (const std::string& name : possibleMembers(experiment, added)) {
            const bool goesFirst = name == preferred && !takesSeveralMembers(added);
            members->insert(goesFirst ? members->begin() : members->end(), name);
        }
        if (members->empty()) {
            throw InputError("There is no network to make it of");
        }
        members->resize(std::min<std::size_t>(members->size(), family.wrapping.mostMembers));
    }
    if (givenOf(added) != nullptr && givenOf(added)->columns.empty()) {
        throw InputError(hasTruePosteriors(experiment)
                             ? "Given outputs come from a file. Choose Data → Write Files for Your Own Model"
                             : "Given outputs come from a table that has a model's probabilities. Its "
                               "preview offers to use them");
    }

    addNetwork(experiment, added.name, added.options);
}

void addOutputsFile(Experiment& experiment, const std::string& path, const std::string& name) {
    if (std::ranges::none_of(experiment.networks, [&path](const NetworkSpec& network) {
            return hasOutputsFile(network) && givenOf(network)->file == path;
        })) {
        addNetwork(experiment, name, GivenOptions{.file = path, .stamp = stampFor(experiment, path)});
    }
}

void addScript(Experiment& experiment, const std::string& path, const std::string& name) {
    if (std::ranges::none_of(experiment.networks, [&path](const NetworkSpec& network) {
            return scriptOf(network) != nullptr && scriptOf(network)->file == path;
        })) {
        leaveRowsForTraining(experiment);
        addNetwork(experiment, name, ScriptOptions{.file = path});
    }
}

std::vector<int> toggledInput(std::vector<int> seen, int input, int inputs) {
    if (std::erase(seen, input) == 0) {
        seen.insert(std::ranges::upper_bound(seen, input), input);
    }
    if (std::ssize(seen) < inputs) {
        return seen;
    }
    return inputs == 2 ? std::vector{input} : std::vector<int>();
}

void removeNetwork(Experiment& experiment, int index) {
    std::vector<NetworkSpec>& networks = experiment.networks;
    const std::string name = networks.at(index).name;
    networks.erase(networks.begin() + index);
    for (NetworkSpec& network : networks) {
        if (std::vector<std::string>* members = membersOf(network)) {
            std::erase(*members, name);
        }
    }
    const auto isEmptied = [](const NetworkSpec& network) {
        return membersOf(network) != nullptr && membersOf(network)->empty();
    };
    for (auto emptied = std::ranges::find_if(networks, isEmptied); emptied != networks.end();
         emptied = std::ranges::find_if(networks, isEmptied)) {
        removeNetwork(experiment, static_cast<int>(emptied - networks.begin()));
    }
}

void renameNetwork(Experiment& experiment, int index, const std::string& name) {
    renameInSweep(experiment.sweep, "networks." + experiment.networks[index].name, "networks." + name);
    for (NetworkSpec& network : experiment.networks) {
        if (std::vector<std::string>* members = membersOf(network)) {
            std::ranges::replace(*members, experiment.networks[index].name, name);
        }
    }
    experiment.networks[index].name = name;
}

}  // namespace plab
