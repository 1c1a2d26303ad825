#include "core/paper/trials.h"

#include "core/live/ordered_pool.h"
#include "core/runs/scene.h"

namespace plab {

const Trial& Trials::of(Experiment problem, const NetworkOptions& options) {
    problem.networks = {{"", options}};
    for (const auto& [experiment, trial] : done_) {
        if (experiment == problem) {
            return trial;
        }
    }
    const auto measure = [&problem](std::size_t index, const ProgressCallback& onProgress) {
        Experiment seeded = problem;
        seeded.seed = index + 1;
        const Scene scene = finishedScene(seeded, false, onProgress);
        const TrainedNetwork& trained = *scene.networks.front().trained;
        const Placement data{trained.data->standardiser.mean[0], trained.data->standardiser.deviation[0]};
        const Matrix far =
            trained.snapshot.model->predict(toPoints({data.within(5).low, data.within(5).high}));
        return std::pair(scoreScene(scene, TrainingSetScores::Skip).networks.front(),
                         far.cwiseAbs().maxCoeff());
    };
    Trial trial;
    runInOrder(
        seeds_, threads_, measure,
        [&trial](std::size_t, const std::pair<Scores, double>& result) {
            trial.distance.push_back(result.first.posteriorRms.value());
            trial.tails.push_back(result.first.posteriorRmsTails.value());
            trial.sumDeviation.push_back(result.first.sumDeviation.value());
            trial.farOutput.push_back(result.second);
        },
        onProgress_);
    return done_.emplace_back(std::move(problem), std::move(trial)).second;
}

}  // namespace plab
