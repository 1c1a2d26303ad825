#include "core/lessons/quotables.h"

#include <fmt/format.h>

#include "core/analysis/measures.h"
#include "core/analysis/scores.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/edits/sketches.h"
#include "core/problem/expected_targets.h"
#include "core/runs/held_out.h"

namespace plab {
namespace {

/// Whose numbers are quoted. Without a predictor, they are not ready.
struct QuotedClassifier {
    const Setup& setup;
    const Scene& scene;
    Predictor predictor;
    Scores scores;
    const NetworkState* network = nullptr;

    int focus() const { return focusOutput(setup); }
    const WeightedPoints& points() const { return scene.truth->points(); }
    double atX(const Predictor& of) const {
        return of ? of(Matrix::Constant(inputCount(scene.experiment), 1, setup.view.at))(focus())
                  : std::nan("");
    }
    double estimate(Vector PriorEstimates::*kind) const {
        if (network == nullptr || !network->hasOutputs() || !isOneOfM(scene.experiment)) {
            return std::nan("");
        }
        const Vector found = Corrector(scene.experiment, static_cast<int>(network - scene.networks.data()))
                                 .estimates(network->rawPredictor(), network->trained->priors(),
                                            network->correction.calibrator).*
                             kind;
        return found.size() > 0 ? found[focus()] : std::nan("");
    }
};

/// Eq. 2.3: the squared error against each class's targets, weighted by that class's probability.
double directCost(const QuotedClassifier& who) {
    const Truth& truth = *who.scene.truth;

    const Matrix outputs = who.predictor(who.points().inputs);
    const Matrix codes = membership(truth.sets, truth.priors.size());
    const Matrix posteriors = truth.at(who.points().inputs).posteriors;
    double cost = 0;
    for (Index c = 0; c < codes.cols(); ++c) {
        cost += (outputs.colwise() - codes.col(c))
                    .colwise()
                    .squaredNorm()
                    .cwiseProduct(posteriors.row(c))
                    .dot(who.points().weights.matrix());
    }
    return cost;
}

double plainRisk(const QuotedClassifier& who) {
    if (!isOneOfM(who.scene.experiment)) {
        return std::nan("");
    }
    const Matrix loss = decisionRule(who.scene.experiment).loss;
    const DecisionRule plain{1 - Matrix::Identity(loss.rows(), loss.cols()).array()};
    return confusionOf(who.predictor, who.predictor(who.points().inputs), *who.scene.truth, plain)
        .all()
        .cwiseProduct(loss)
        .sum();
}

struct Extra {
    std::string key;
    std::string label;
    double (*measure)(const QuotedClassifier&);
    int decimals = 3;
};

const std::vector<Extra>& extras() {
    static const std::vector<Extra> all{
        {"training_cost", "Squared error on the training set",
         [](const QuotedClassifier& who) {
             return who.network != nullptr
                        ? trainingCostOf(*who.network->trained->snapshot.model, *who.network->trained->data)
                        : std::nan("");
         }},
        {"direct_cost", "Squared error, summed class by class", directCost, 4},
        {"plain_risk", "Risk if the largest output decided", plainRisk},
        {"estimation_error", "Squared gap from the posteriors",
         [](const QuotedClassifier& who) {
             const Truth& truth = *who.scene.truth;
             return (who.predictor(who.points().inputs) -
                     truth.asOutputs(truth.at(who.points().inputs).posteriors))
                 .colwise()
                 .squaredNorm()
                 .dot(who.points().weights.matrix());
         },
         4},
        {"cost_at_x", "One output's squared error at x",
         [](const QuotedClassifier& who) {
             return squaredErrorAt(who.atX(who.predictor), who.atX(who.scene.truth->predictor()));
         }},
        {"gap_at_x", "One output's squared gap at x",
         [](const QuotedClassifier& who) {
             return std::pow(who.atX(who.predictor) - who.atX(who.scene.truth->predictor()), 2);
         }},
        {"mean_output", "Mean output in the world",
         [](const QuotedClassifier& who) {
             return who.predictor(who.points().inputs).row(who.focus()).dot(who.points().weights.matrix());
         }},
        {"em_prior", "Prior estimated by EM",
         [](const QuotedClassifier& who) { return who.estimate(&PriorEstimates::byEm); }},
        {"counted_prior", "Prior estimated by counting",
         [](const QuotedClassifier& who) { return who.estimate(&PriorEstimates::counted); }},
        {"break_even", "Output above which the class is decided",
         [](const QuotedClassifier& who) {
             return isOneOfM(who.scene.experiment)
                        ? decisionRule(who.scene.experiment).breakEven(who.focus()).value_or(std::nan(""))
                        : std::nan("");
         }},
        {"temperature", "Temperature",
         [](const QuotedClassifier& who) { return who.network != nullptr ? who.network->temperature() : 1; },
         1},
        {"chernoff_bound", "Chernoff's bound on the Bayes error",
         [](const QuotedClassifier& who) {
             const auto& bounds = who.scene.truth->bounds;
             return bounds ? bounds->chernoff : std::nan("");
         },
         4},
        {"bhattacharyya_bound", "Bhattacharyya's bound on it",
         [](const QuotedClassifier& who) {
             const auto& bounds = who.scene.truth->bounds;
             return bounds ? bounds->bhattacharyya : std::nan("");
         },
         4},
    };
    return all;
}

QuotedClassifier classifierNamed(const std::string& name, const Setup& setup, const Scene& scene,
                                 const SceneScores& scores) {
    if (const std::optional<int> index = findNamed(scene.experiment.networks, name)) {
        const NetworkState& state = scene.networks[*index];
        return {setup, scene, state.isCurrent() && state.hasOutputs() ? state.predictor() : Predictor(),
                scores.networks[*index], &state};
    }
    if (name == "guess") {
        return {setup, scene, guessPredictor(setup, *scene.truth), scores.guess.value_or(Scores{})};
    }
    return {setup, scene, scene.truth->predictor(), scores.bayes};
}

using NumberReader = std::function<std::string(const QuotedClassifier&)>;

NumberReader withDecimals(std::function<double(const QuotedClassifier&)> measure, int decimals = 3) {
    return [measure = std::move(measure), decimals](const QuotedClassifier& who) {
        const double value = who.predictor ? measure(who) : std::nan("");
        return std::isnan(value) ? "–" : fixedText(value, decimals);
    };
}

Index placeAmong(const std::vector<std::string>& names, const std::string& name, const std::string& kind) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        const std::string hint = suggestion(name, names);
        throw InputError("There is no " + kind + " " + inQuotes(name) + ". " +
                         (hint.empty() ? "Choose from " + joined(names) + "." : std::string(trimmed(hint))));
    }
    return found - names.begin();
}

Matrix inputNamed(const std::string& where, const Setup& setup) {
    const std::optional<double> x = where == "x" ? setup.view.at : parseNumber(where);
    if (!x) {
        throw InputError("The input", inQuotes(where), "a number, or x.");
    }
    return Matrix::Constant(inputCount(setup.experiment), 1, *x);
}

/// CLASS@X, or sum@X.
NumberReader outputReader(const std::string& output, const std::string& where, const Setup& setup) {
    const std::vector<std::string> names = outputNames(setup.experiment);
    const Matrix input = inputNamed(where, setup);
    if (output == "sum" && std::ranges::count(names, output) == 0) {
        return withDecimals([input](const QuotedClassifier& who) { return who.predictor(input).sum(); });
    }
    const Index row = placeAmong(names, output, "class");
    return withDecimals([input, row](const QuotedClassifier& who) { return who.predictor(input)(row); });
}

/// What is inside p(CLASS), a prior, or p(X|CLASS), a likelihood. A network's prior is its training set's.
NumberReader probabilityReader(const std::string& inside, const Setup& setup) {
    const std::vector<std::string> names = namesOf(setup.experiment.classes);
    const std::size_t bar = inside.find('|');
    if (bar == std::string::npos || std::ranges::count(names, inside) > 0) {
        return withDecimals(
            [c = placeAmong(names, inside, "class")](const QuotedClassifier& who) {
                return who.network != nullptr ? who.network->trained->priors()[c]
                                              : who.scene.truth->priors[c];
            },
            2);
    }
    return withDecimals([c = placeAmong(names, inside.substr(bar + 1), "class"),
                         input = inputNamed(inside.substr(0, bar), setup)](const QuotedClassifier& who) {
        return who.network == nullptr ? std::exp(who.scene.truth->at(input).logLikelihoods(c)) : std::nan("");
    });
}

NumberReader readerOf(const std::string& name, const Setup& setup) {
    const std::size_t colon = name.find(':');
    if (colon == std::string::npos) {
        throw InputError("It needs a network's name, or true, and a colon before it.");
    }
    std::vector<std::string> sources = namesOf(setup.experiment.networks);
    sources.insert(sources.end(), {"true", "guess"});
    placeAmong(sources, name.substr(0, colon), "network");

    const std::string key = name.substr(colon + 1);
    if (key.starts_with("p(") && key.ends_with(')')) {
        return probabilityReader(key.substr(2, key.size() - 3), setup);
    }
    if (const std::size_t at = key.rfind('@'); at != std::string::npos) {
        return outputReader(key.substr(0, at), key.substr(at + 1), setup);
    }
    if (const auto extra = std::ranges::find(extras(), key, &Extra::key); extra != extras().end()) {
        return withDecimals(extra->measure, extra->decimals);
    }
    const auto score = std::ranges::find(scoreList(), key, &ScoreInfo::key);
    if (score == scoreList().end()) {
        std::vector<std::string> keys;
        std::ranges::transform(quotables(setup), std::back_inserter(keys), &Quotable::key);
        throw InputError(
            std::string(trimmed("There is no number " + inQuotes(key) + ". " + suggestion(key, keys))));
    }
    return [score](const QuotedClassifier& who) {
        // The table's five decimals are more than a sentence needs.
        const std::optional<double> value = who.scores.*score->member;
        return value && score->needsDraws && *value <= 1 ? fixedText(*value, *value < 0.001 ? 4 : 3)
                                                         : score->plainText(who.scores);
    };
}

}  // namespace

std::vector<Quotable> quotables(const Setup& setup) {
    std::vector<Quotable> all;
    std::vector<std::string> places{shortText(setup.view.at, 6)};
    for (const Marker& marker : setup.figure.markers) {
        if (std::ranges::count(places, shortText(marker.x, 6)) == 0) {
            places.push_back(shortText(marker.x, 6));
        }
    }
    for (const std::string& output : outputNames(setup.experiment)) {
        for (const std::string& place : places) {
            all.push_back(
                {"Outputs", fmt::format("{}@{}", output, place), fmt::format("{} at {}", output, place)});
        }
    }
    all.push_back({"Outputs", "sum@" + places.front(), "Their sum at " + places.front()});
    for (const ScoreGroup& group : scoreGroups()) {
        for (const std::string& key : group.keys) {
            all.push_back({group.title, key, scoreInfo(key).heading});
        }
    }
    for (const std::string& name : namesOf(setup.experiment.classes)) {
        all.push_back({"Bayes' rule", "p(" + name + ")", "Prior of " + name});
        all.push_back({"Bayes' rule", fmt::format("p({}|{})", places.front(), name),
                       fmt::format("Likelihood of {} at {}", name, places.front())});
    }
    for (const Extra& extra : extras()) {
        all.push_back({"Others", extra.key, extra.label});
    }
    return all;
}

void checkQuotable(const std::string& name, const Setup& setup) {
    readerOf(name, setup);
}

std::string quotedNumber(const std::string& name, const Setup& setup, const Scene& scene,
                         const SceneScores& scores) {
    const NumberReader read = readerOf(name, setup);
    return read(classifierNamed(name.substr(0, name.find(':')), setup, scene, scores));
}

}  // namespace plab
