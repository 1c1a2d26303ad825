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
    const auto measure = [&problem](std::size_t index, const Checkpoint& checkpoint) {
        Experiment seeded = problem;
        seeded.seed = index + 1;
        const Scene scene = finishedScene(seeded, false, checkpoint);
        const Frame& frame = *scene.networks.front().frame;
        const Placement data{frame.data->standardiser.mean[0], frame.data->standardiser.deviation[0]};
        const Matrix far = frame.snapshot.model->predict(toPoints({data.within(5).low, data.within(5).high}));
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
        checkpoint_);
    return done_.emplace_back(std::move(problem), std::move(trial)).second;
}

}  // namespace plab
