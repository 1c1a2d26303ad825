#include "app/command.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/experiment/score_headings.h"
#include "core/io/text/json.h"
#include "core/runs/held_out.h"

namespace plab {
namespace {

void addScores(Json& object, const Scores& scores) {
    for (const ScoreInfo& info : scoreList()) {
        const std::optional<double>& value = scores.*info.member;
        object[info.key] = value ? Json(*value) : Json();
    }
    Json& errors = object["standard_errors"];
    for (const ScoreInfo& info : scores.standardErrors.empty() ? std::vector<ScoreInfo>() : scoreList()) {
        const std::optional<double> error = info.standardError(scores);
        errors[info.key] = error ? Json(*error) : Json();
    }
}

std::string scoresAsJson(const Scene& scene, const SceneScores& scores) {
    Json result{
        {"bayes", Json::object()}, {"networks", Json::array()}, {"positive", positiveName(scene.experiment)}};
    addScores(result["bayes"], scores.bayes);
    const std::optional<ErrorBounds>& bounds = scene.truth->bounds;
    result["bayes"]["chernoff_bound"] = bounds ? Json(bounds->chernoff) : Json();
    result["bayes"]["bhattacharyya_bound"] = bounds ? Json(bounds->bhattacharyya) : Json();
    if (scores.guess) {
        addScores(result["guess"], *scores.guess);
    }
    ProgressBar bar("Estimating priors");
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        bar(static_cast<double>(i) / static_cast<double>(scene.networks.size()));
        const Snapshot& snapshot = scene.networks[i].trained->snapshot;
        Json entry{{"name", scene.experiment.networks[i].name},
                   {"status", statusKey(snapshot.statusNow())},
                   {"topology", snapshot.model->topology()}};
        addScores(entry, scores.networks[i]);
        entry["message"] = scene.networks[i].problem().empty() ? Json() : Json(scene.networks[i].problem());
        entry["truth_given_input"] =
            scores.networks[i].onlyInput ? Json(*scores.networks[i].onlyInput) : Json();
        const NetworkState& network = scene.networks[i];
        entry.update(Json(Correction{snapshot.calibrator}.parameters()));
        entry[Temperature::key] = network.temperature();
        entry["estimated_priors"] = nullptr;
        entry["counted_priors"] = nullptr;
        if (isOneOfM(scene.experiment) && network.hasOutputs()) {
            const PriorEstimates estimates = Corrector(scene.experiment, static_cast<int>(i))
                                                 .estimates(network.rawPredictor(), network.trained->priors(),
                                                            network.correction.calibrator);
            entry["estimated_priors"] = estimates.byEm.size() > 0 ? Json(toList(estimates.byEm)) : Json();
            entry["counted_priors"] = toList(estimates.counted);
            if (!estimates.hasConverged) {
                warn("EM did not converge for the estimated_priors of " + scene.experiment.networks[i].name);
            }
        }
        result["networks"].push_back(entry);
    }
    return result.dump(2) + "\n";
}

void addBounds(std::vector<std::vector<std::string>>& rows, const ScoreInfo& after, const Scene& scene) {
    const Truth& truth = *scene.truth;
    // Under losses the Bayes rule does not aim at the least error, which is what they bound.
    if (after.member == &Scores::error && truth.bounds && scene.experiment.decision.loss.empty()) {
        rows.push_back({"Chernoff bound", shortText(100 * truth.bounds->chernoff, 3) + "%"});
        rows.push_back({"Bhattacharyya bound", shortText(100 * truth.bounds->bhattacharyya, 3) + "%"});
    }
}

std::string scoresAsTable(const Scene& scene, const SceneScores& scores) {
    std::vector<std::vector<std::string>> rows{
        {"", "Bayes"},
        {"Status", scene.experiment.decision.loss.empty() ? "best possible" : "least risk"},
        {"Topology", ""}};
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const Snapshot& snapshot = scene.networks[i].trained->snapshot;
        rows[0].push_back(scene.experiment.networks[i].name);
        rows[1].emplace_back(statusKey(snapshot.statusNow()));
        rows[2].push_back(snapshot.model->topology());
    }
    if (scores.guess) {
        rows[0].emplace_back("Guess");
    }
    std::vector<ScoreInfo> shown = scoreList();
    if (hasRareClass(scene.experiment)) {
        std::ranges::stable_partition(
            shown, [](const ScoreInfo& info) { return info.member == &Scores::posteriorRmsBalanced; });
    }
    for (const ScoreInfo& info : shown) {
        if (!isComputed(info, scene.experiment)) {
            continue;
        }
        rows.push_back({scoreHeading(info, scene.experiment), info.text(scores.bayes)});
        for (const Scores& own : scores.networks) {
            rows.back().push_back(info.text(own) + info.qualifier(own));
        }
        if (scores.guess) {
            rows.back().push_back(info.text(*scores.guess));
        }
        addBounds(rows, info, scene);
    }
    if (scene.truth->rowCount > 0) {
        for (std::vector<std::string>& row : rows) {
            row.erase(row.begin() + 1);
        }
        rows[0][0] = "On " + countText(scene.truth->rowCount, "held-out row");
    }
    if (scene.truth->integration->isRandom) {
        rows[0][0] = "On " + countText(scene.truth->points().weights.size(), "random point");
    }
    return alignedTable(rows, 1);
}

void printScores(const Arguments& arguments) {
    const DocumentContents contents = arguments.contents();
    tellColumns(contents.experiment);
    Scene scene = trainedScene(contents.experiment);
    if (scene.experiment.draws.count > 1) {
        scene.spread = trainedSpread(contents);
    }
    SceneScores scores = fullScores(scene);
    scores.guess = guessScores(contents, *scene.truth);
    for (std::size_t i = 0; i < scores.networks.size(); ++i) {
        if (!arguments.has("json") && leavesRange(scores.networks[i])) {
            warn(scene.experiment.networks[i].name + " " + leavesRangeNote +
                 ", so some of its scores are huge");
        }
        if (const std::string note = blankRowsNote(scores.networks[i]); !note.empty()) {
            warn(scene.experiment.networks[i].name + " has " + note +
                 ", and takes the classes there as equally likely");
        }
    }
    print(arguments.has("json") ? scoresAsJson(scene, scores) : scoresAsTable(scene, scores));
    if (ScriptHost::ofProgram().trouble().empty() &&
        !std::ranges::all_of(scene.networks, &NetworkState::hasOutputs)) {
        flushOutput();
        throw InputError("Not every network could be scored");
    }
}

}  // namespace

Command runCommand() {
    return {.name = "run",
            .operand = "SOURCE",
            .summary = "Trains the networks and prints their scores.",
            .options = withSourceOptions({{"json", "Prints JSON instead of a table."}}),
            .run = printScores};
}

}  // namespace plab
