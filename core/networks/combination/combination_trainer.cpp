#include "core/networks/combination/combination_trainer.h"

#include <utility>

#include "core/analysis/correction.h"
#include "core/analysis/measures.h"
#include "core/base/text.h"

namespace plab {
namespace {

class CombinedModel final : public Model {
public:
    CombinedModel(std::vector<ModelPtr> members, CombiningRule rule, Vector frequencies)
        : members_(std::move(members)), rule_(rule), frequencies_(std::move(frequencies)) {}

    Matrix predict(const Matrix& inputs) const override {
        std::vector<Matrix> outputs;
        for (const ModelPtr& member : members_) {
            outputs.push_back(member->predict(inputs));
        }
        return combined(outputs, rule_, frequencies_);
    }

    Anatomy anatomy(const Matrix& inputs) const override {
        Anatomy parts{.caption = "its members' outputs",
                      .responses = Matrix(outputCount() * std::ssize(members_), inputs.cols())};
        for (const ModelPtr& member : members_) {
            parts.responses.middleRows(std::ssize(parts.layers), outputCount()) = member->predict(inputs);
            for (int m = 0; m < outputCount(); ++m) {
                parts.layers.push_back(0);
                parts.outputs.push_back(m);
            }
        }
        return parts;
    }

    Index outputCount() const override { return members_.front()->outputCount(); }

    Index parameterCount() const override {
        Index count = 0;
        for (const ModelPtr& member : members_) {
            count += member->parameterCount();
        }
        return count;
    }

    std::string topology() const override { return countText(std::ssize(members_), "member"); }

private:
    std::vector<ModelPtr> members_;
    CombiningRule rule_;
    Vector frequencies_;
};

class CombinationTrainer final : public Trainer {
public:
    CombinationTrainer(CombiningRule rule, std::vector<std::unique_ptr<Trainer>> trainers, Vector frequencies)
        : rule_(rule), frequencies_(std::move(frequencies)) {
        for (std::unique_ptr<Trainer>& trainer : trainers) {
            members_.push_back({std::move(trainer)});
        }
    }

    std::int64_t stepsAt(int tick) const override { return tick; }

    Snapshot advanceTo(std::int64_t tick, const Checkpoint& checkpoint) override {
        Snapshot state{.status = Status::Finished, .progress = "members trained"};
        std::vector<ModelPtr> models;
        for (Member& member : members_) {
            if (const std::int64_t steps = member.trainer->stepsAt(static_cast<int>(tick));
                std::exchange(member.steps, steps) != steps) {
                member.state = member.trainer->advanceTo(steps, [&](double done) {
                    checkpoint((static_cast<double>(models.size()) + done) /
                               static_cast<double>(members_.size()));
                });
            }
            models.push_back(member.state.model);
            if (member.state.status == Status::Diverged) {
                state = {.status = Status::Diverged,
                         .progress = "members stopped",
                         .problem = "has a member that diverged"};
            } else if (member.state.status == Status::Training && state.status == Status::Finished) {
                state = {.progress = "members training"};
            }
        }
        state.model = std::make_shared<CombinedModel>(std::move(models), rule_, frequencies_);
        return state;
    }

private:
    struct Member {
        std::unique_ptr<Trainer> trainer;
        std::int64_t steps = -1;
        Snapshot state;
    };

    CombiningRule rule_;
    Vector frequencies_;
    std::vector<Member> members_;
};

}  // namespace

Matrix combined(const std::vector<Matrix>& outputs, CombiningRule rule, const Vector& trainingFrequencies) {
    const bool averages = rule == CombiningRule::Average;
    Eigen::ArrayXXd result = averages ? outputs.front() : asProbabilities(outputs.front());
    // Each member after the first would count the prior again.
    const Array perPrior = priorRatios(Vector::Ones(trainingFrequencies.size()), trainingFrequencies);
    for (std::size_t i = 1; i < outputs.size(); ++i) {
        if (averages) {
            result += outputs[i].array();
            continue;
        }
        result *= asProbabilities(outputs[i]).array();
        if (rule == CombiningRule::ScaledProduct) {
            result.colwise() *= perPrior;
        }
    }
    if (averages) {
        return result / static_cast<double>(outputs.size());
    }
    return result.rowwise() / result.colwise().sum();
}

std::unique_ptr<Trainer> makeCombinationTrainer(CombiningRule rule,
                                                std::vector<std::unique_ptr<Trainer>> members,
                                                const TrainingSet& data) {
    return std::make_unique<CombinationTrainer>(rule, std::move(members), data.classFrequencies());
}

}  // namespace plab
