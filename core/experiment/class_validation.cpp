#include "core/experiment/class_validation.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "core/base/checks.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"

namespace plab {
namespace {

/// Names the numbers of one component.
struct ComponentFields {
    std::string prefix;
    std::string className;

    Field operator()(const std::string& key) const {
        return {prefix + key, "the " + key + " of " + className};
    }
};

void checkShape(const ComponentFields& fieldOf, const Shape& shape) {
    const std::vector<std::string>& keys = kindOf(shape).parameters;
    const std::vector<double> values = parameterValues(shape);
    const Placement place = placement(shape);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        checkRange(fieldOf(keys[i]), values[i], {-limits::magnitude, limits::magnitude});
    }
    if (const auto* drawn = std::get_if<Drawn>(&shape)) {
        checkCount(fieldOf("heights"), drawn->heights().size(), 2, limits::drawnHeights);
        checkShares(std::vector(drawn->heights().size(), Field("an entry of " + fieldOf("heights").path)),
                    drawn->heights(), fieldOf("heights"));
    }
    if (place.width <= 0) {
        throw InputError(fieldOf(keys[1]), exactText(values[1]),
                         endsOf(shape) ? "above low, which is " + exactText(values[0]) : "above 0");
    }
    const double narrowest = std::max(1 / limits::magnitude, limits::relativeWidth * std::abs(place.centre));
    if (place.width < narrowest) {
        throw InputError(
            fieldOf(keys[1]), exactText(values[1]),
            fmt::format("enough for a width of {}: a narrower component at {} cannot be computed",
                        shortText(narrowest), shortText(place.centre)));
    }
}

void checkInputs(const ComponentFields& fieldOf, const Component& component, const Component& first) {
    if (component.second.has_value() != first.second.has_value()) {
        throw InputError(fmt::format(
            "{}mean is for {}, but the first component's is for {}. Every component must have "
            "the same number of inputs",
            fieldOf.prefix, component.second ? "two inputs" : "one input", first.second ? "two" : "one"));
    }
    if (const std::optional<SecondInput>& second = component.second) {
        checkShape(fieldOf, Gaussian{second->mean, second->sd});
        if (!(std::abs(second->correlation) <= limits::correlation)) {
            throw InputError(
                fieldOf("correlation"), exactText(second->correlation),
                fmt::format("from -{0} to {0}: at ±1 the component is a line, and has no density",
                            limits::correlation));
        }
    }
}

}  // namespace

void checkClasses(const std::vector<ClassSpec>& classes) {
    checkCount("classes", classes.size(), limits::fewestClasses, limits::classes);
    checkNames("classes", namesOf(classes));
    std::vector<Field> priorFields;
    std::vector<double> priors;
    for (const ClassSpec& spec : classes) {
        const std::string likelihood = fmt::format("classes.{}.likelihood", spec.name);
        checkCount(likelihood, spec.likelihood.size(), 1, limits::components);
        std::vector<Field> weightFields;
        std::vector<double> weights;
        for (const Component& component : spec.likelihood) {
            const ComponentFields fieldOf{fmt::format("{}.{}.", likelihood, weights.size()), spec.name};
            checkShape(fieldOf, component.shape);
            checkInputs(fieldOf, component, classes.front().likelihood.front());
            weightFields.push_back(fieldOf("weight"));
            weights.push_back(component.weight);
        }
        checkShares(weightFields, weights, "the weights in " + likelihood);
        priorFields.emplace_back(fmt::format("classes.{}.prior", spec.name));
        priors.push_back(spec.prior);
    }
    checkShares(priorFields, priors, "the priors of the classes");
}

void checkTable(const Experiment& experiment) {
    const TableSpec& table = *experiment.table;
    checkNames("classes", namesOf(experiment.classes));
    checkSettings(tableSettings(), table, "table.");
    std::vector<double> judged = worldPriors(experiment);
    checkShares(std::vector<Field>(judged.size(), "an entry of table.priors"), judged,
                "the entries of table.priors");
    const std::vector<int> held = table.data->testRows ? table.data->testRows->counts : heldOutCounts(table);
    if (std::inner_product(judged.begin(), judged.end(), held.begin(), 0.0) < 1 / limits::magnitude) {
        throw InputError(
            "No row can be held out of a class whose prior is above 0. A class needs two rows, or rows in a "
            "test file");
    }
    if (const auto trained = std::ranges::find_if(experiment.networks, isTrained);
        trained != experiment.networks.end()) {
        if (table.heldOut == 1 && !table.data->testRows) {
            throw InputError({"table.held_out", "the share held out"}, "1",
                             "under 1, to leave rows for training " + trained->name);
        }
        if (table.data->roles.inputs.empty()) {
            throw InputError("The table has only given outputs, and no inputs to train " + trained->name +
                             " on");
        }
    }
    if (experiment.training.repeatConfused > 0) {
        throw InputError("training.repeat_confused needs known likelihoods, which a table does not have");
    }
    if (table.isEmbedded && !table.source.canEmbed()) {
        throw InputError(
            fmt::format("The table is too large to go inside a document, which has room for {} MB of it",
                        limits::embeddedBytes >> 20));
    }
}

}  // namespace plab
