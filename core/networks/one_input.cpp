#include "core/networks/one_input.h"

namespace plab {
namespace {

class OneInputModel final : public Model {
public:
    OneInputModel(ModelPtr inner, int input) : inner_(std::move(inner)), input_(input) {}

    Matrix predict(const Matrix& inputs) const override { return inner_->predict(inputs.row(input_)); }
    Anatomy anatomy(const Matrix& inputs) const override { return inner_->anatomy(inputs.row(input_)); }
    Index outputCount() const override { return inner_->outputCount(); }
    Index parameterCount() const override { return inner_->parameterCount(); }
    std::string topology() const override {
        return inner_->topology() + " on x" + std::to_string(input_ + 1);
    }

private:
    ModelPtr inner_;
    int input_;
};

class OneInputTrainer final : public Trainer {
public:
    OneInputTrainer(std::unique_ptr<Trainer> inner, int input) : inner_(std::move(inner)), input_(input) {}

    std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const Checkpoint& checkpoint) override {
        Snapshot state = inner_->advanceTo(steps, checkpoint);
        state.model = std::make_shared<OneInputModel>(state.model, input_);
        return state;
    }

private:
    std::unique_ptr<Trainer> inner_;
    int input_;
};

}  // namespace

std::unique_ptr<Trainer> seeingOneInput(int input, const TrainingSet& data,
                                        const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make) {
    return std::make_unique<OneInputTrainer>(
        make(std::make_shared<const TrainingSet>(data.inputs.row(input), data.labels, data.targetCodes)),
        input);
}

}  // namespace plab
