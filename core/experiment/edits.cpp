#include "core/experiment/edits.h"

#include <fmt/core.h>

#include "core/base/text.h"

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
void setShare(std::vector<Item>& items, double Item::*amount, int index, double share) {
    items[index].*amount = 0;
    const double others = totalOf(items, amount);
    for (Item& item : items) {
        const double part = others > 0 ? item.*amount / others : 1.0 / static_cast<double>(items.size() - 1);
        item.*amount = roundToDigits(part * (1 - share), 12);
    }
    items[index].*amount = share;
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
    Placement last = placement(classes.front().likelihood.front().shape);
    for (const ClassSpec& spec : classes) {
        for (const Component& component : spec.likelihood) {
            last = std::ranges::max(last, placement(component.shape), {}, &Placement::centre);
        }
    }
    classes.push_back({numberedName(classes, "Class", classes.size() + 1),
                       totalOf(classes, &ClassSpec::prior) / static_cast<double>(classes.size()),
                       {{Gaussian{roundToDigits(last.centre + 2 * last.width, 12), last.width}}}});
    giveUnusedLook(experiment.classes, &ClassSpec::colour);
    experiment.view.range.reset();
}

void removeClass(Experiment& experiment, int index) {
    experiment.classes.erase(experiment.classes.begin() + index);
}

void renameClass(Experiment& experiment, int index, const std::string& name) {
    if (experiment.view.onlyClass == experiment.classes[index].name) {
        experiment.view.onlyClass = name;
    }
    renameInSweep(experiment.sweep, "classes." + experiment.classes[index].name, "classes." + name);
    experiment.classes[index].name = name;
}

double priorShare(const Experiment& experiment, int index) {
    return experiment.classes[index].prior / totalOf(experiment.classes, &ClassSpec::prior);
}

void setPriorShare(Experiment& experiment, int index, double share) {
    setShare(experiment.classes, &ClassSpec::prior, index, share);
}

void setWeightShare(ClassSpec& owner, int component, double share) {
    setShare(owner.likelihood, &Component::weight, component, share);
}

void addComponent(ClassSpec& owner, std::optional<double> centre) {
    const Placement last = placement(owner.likelihood.back().shape);
    const double weight =
        totalOf(owner.likelihood, &Component::weight) / static_cast<double>(owner.likelihood.size());
    const double mean = roundTo(centre.value_or(last.centre + 3 * last.width), last.width / 50);
    owner.likelihood.push_back({Gaussian{mean, last.width}, weight});
}

void changeKind(Component& component, int kind) {
    component.shape = placed(shapeKinds()[kind].standard, placement(component.shape));
}

void addNetwork(Experiment& experiment, const std::string& name, const NetworkOptions& options) {
    std::vector<NetworkSpec>& networks = experiment.networks;
    networks.push_back({findNamed(networks, name) ? numberedName(networks, name, 2) : name, options});
    giveUnusedLook(experiment.networks, &NetworkSpec::line);
}

void removeNetwork(Experiment& experiment, int index) {
    experiment.networks.erase(experiment.networks.begin() + index);
}

void renameNetwork(Experiment& experiment, int index, const std::string& name) {
    if (experiment.view.network == experiment.networks[index].name) {
        experiment.view.network = name;
    }
    renameInSweep(experiment.sweep, "networks." + experiment.networks[index].name, "networks." + name);
    experiment.networks[index].name = name;
}

}  // namespace plab
