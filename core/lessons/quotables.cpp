#include "core/lessons/live_text.h"

#include "core/analysis/measures.h"
#include "core/analysis/scores.h"
#include "core/base/text.h"
#include "core/experiment/sketches.h"
#include "core/problem/teaching.h"
#include "core/runs/held_out.h"

namespace plab {
namespace {

/// Whose numbers are quoted. Without a predictor, they are not ready.
struct Speaker {
    const Setup& setup;
    const Scene& scene;
    Predictor predictor;
    Scores scores;
    const NetworkState* network = nullptr;

    int focus() const { return focusOutput(setup); }
    const WeightedPoints& points() const { return scene.truth->quadrature.points; }
    double atX(const Predictor& of) const {
        return of ? of(Matrix::Constant(inputCount(scene.experiment), 1, setup.view.at))(focus())
                  : std::nan("");
    }
    double estimate(Vector PriorEstimates::*kind) const {
        return network == nullptr || !isOneOfM(scene.experiment)
                   ? std::nan("")
                   : (Corrector(scene.experiment)
                          .estimates(network->rawPredictor(), network->frame->data->classFrequencies(),
                                     network->correction.temperature).*
                      kind)[focus()];
    }
};

/// Eq. 2.3: the squared error against each class's targets, weighted by that class's probability.
double directCost(const Speaker& who) {
    const Truth& truth = *who.scene.truth;
    if (!truth.problem) {
        return std::nan("");
    }
    const Matrix outputs = who.predictor(who.points().inputs);
    const Matrix codes = membership(truth.sets, truth.priors.size());
    const Matrix posteriors = truth.problem->at(who.points().inputs).posteriors;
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

double plainRisk(const Speaker& who) {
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
    Quotable name;
    double (*measure)(const Speaker&);
    int decimals = 3;
};

const std::vector<Extra>& extras() {
    static const std::vector<Extra> all{
        {{"training_cost", "Squared error on the training set"},
         [](const Speaker& who) {
             return who.network != nullptr
                        ? trainingCostOf(*who.network->frame->snapshot.model, *who.network->frame->data)
                        : std::nan("");
         }},
        {{"direct_cost", "Squared error, summed class by class"}, directCost, 4},
        {{"plain_risk", "Risk if the largest output decided"}, plainRisk},
        {{"estimation_error", "Squared gap from the posteriors"},
         [](const Speaker& who) {
             return !who.scene.truth->problem ? std::nan("")
                                              : (who.predictor(who.points().inputs) - who.points().targets)
                                                    .colwise()
                                                    .squaredNorm()
                                                    .dot(who.points().weights.matrix());
         },
         4},
        {{"cost_at_x", "One output's squared error at x"},
         [](const Speaker& who) {
             return squaredErrorAt(who.atX(who.predictor), who.atX(who.scene.truth->predictor()));
         }},
        {{"gap_at_x", "One output's squared gap at x"},
         [](const Speaker& who) {
             return std::pow(who.atX(who.predictor) - who.atX(who.scene.truth->predictor()), 2);
         }},
        {{"mean_output", "Mean output in the world"},
         [](const Speaker& who) {
             return who.predictor(who.points().inputs).row(who.focus()).dot(who.points().weights.matrix());
         }},
        {{"em_prior", "Prior estimated by EM"},
         [](const Speaker& who) { return who.estimate(&PriorEstimates::byEm); }},
        {{"counted_prior", "Prior estimated by counting"},
         [](const Speaker& who) { return who.estimate(&PriorEstimates::counted); }},
        {{"temperature", "Temperature"},
         [](const Speaker& who) { return who.network != nullptr ? who.network->correction.temperature : 1; },
         1},
    };
    return all;
}

std::optional<Speaker> speakerNamed(const std::string& name, const Setup& setup, const Scene& scene,
                                    const SceneScores& scores) {
    if (const std::optional<int> index = findNamed(scene.experiment.networks, name)) {
        const NetworkState& state = scene.networks[*index];
        return Speaker{setup, scene, state.isCurrent() ? state.predictor() : Predictor(),
                       scores.networks[*index], &state};
    }
    if (name == "guess") {
        return Speaker{setup, scene, guessPredictor(setup, *scene.truth), scores.guess.value_or(Scores{})};
    }
    return name == "true" ? std::optional(Speaker{setup, scene, scene.truth->predictor(), scores.bayes})
                          : std::nullopt;
}

std::string numberText(double value, int decimals = 3) {
    return std::isnan(value) ? "–" : fixedText(value, decimals);
}

std::optional<std::string> quotedOutput(const Speaker& who, const std::string& output,
                                        const std::string& where) {
    const Experiment& experiment = who.scene.experiment;
    const std::vector<std::string> names = outputNames(experiment);
    const auto row = std::ranges::find(names, output);
    const std::optional<double> x = where == "x" ? who.setup.view.at : parseNumber(where);
    if (!x || (row == names.end() && output != "sum")) {
        return std::nullopt;
    }
    if (!who.predictor) {
        return "–";
    }
    const Matrix values = who.predictor(Matrix::Constant(inputCount(experiment), 1, *x));
    return numberText(row == names.end() ? values.sum() : values(row - names.begin()));
}

std::optional<std::string> quoted(const std::string& name, const Setup& setup, const Scene& scene,
                                  const SceneScores& scores) {
    const std::size_t colon = name.find(':');
    const std::optional<Speaker> who =
        colon == std::string::npos ? std::nullopt : speakerNamed(name.substr(0, colon), setup, scene, scores);
    if (!who) {
        return std::nullopt;
    }
    const std::string key = name.substr(colon + 1);
    if (const std::size_t at = key.rfind('@'); at != std::string::npos) {
        return quotedOutput(*who, key.substr(0, at), key.substr(at + 1));
    }
    for (const Extra& extra : extras()) {
        if (extra.name.key == key) {
            return numberText(who->predictor ? extra.measure(*who) : std::nan(""), extra.decimals);
        }
    }
    const auto score = std::ranges::find(scoreList(), key, &ScoreInfo::key);
    return score == scoreList().end() ? std::nullopt : std::optional(score->text(who->scores));
}

}  // namespace

std::vector<Quotable> quotables() {
    std::vector<Quotable> all;
    for (const ScoreInfo& info : scoreList()) {
        all.push_back({info.key, info.heading});
    }
    std::ranges::transform(extras(), std::back_inserter(all), &Extra::name);
    return all;
}

LiveText liveText(const std::string& text, const Setup& setup, const Scene& scene,
                  const SceneScores& scores) {
    LiveText pieces;
    std::size_t done = 0;
    for (std::size_t close = text.find('}'); close != std::string::npos; close = text.find('}', close + 1)) {
        const std::size_t open = text.rfind('{', close);
        if (open == std::string::npos || open < done) {
            continue;
        }
        if (const std::optional<std::string> number =
                quoted(text.substr(open + 1, close - open - 1), setup, scene, scores)) {
            pieces.push_back({text.substr(done, open - done)});
            pieces.push_back({*number, true});
            done = close + 1;
        }
    }
    pieces.push_back({text.substr(done)});
    return pieces;
}

}  // namespace plab
