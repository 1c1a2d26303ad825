#include "core/networks/some_inputs.h"

#include "core/base/text.h"

namespace plab {
namespace {

class SomeInputsModel final : public Model {
public:
    SomeInputsModel(ModelPtr inner, std::vector<int> seen, bool isOfTwo)
        : inner_(std::move(inner)), seen_(std::move(seen)), isOfTwo_(isOfTwo) {}

    Matrix predict(const Matrix& inputs) const override { return inner_->predict(inputs(seen_, Eigen::all)); }
    bool consultsSamples() const override { return inner_->consultsSamples(); }
    Anatomy anatomy(const Matrix& inputs) const override {
        return inner_->anatomy(inputs(seen_, Eigen::all));
    }
    std::vector<Link> links() const override {
        std::vector<Link> all = inner_->links();
        for (Link& link : all) {
            link.from = amongAll(link.from);
        }
        return all;
    }
    Makeup makeup(const Matrix& inputs, int output) const override {
        Makeup made = inner_->makeup(inputs(seen_, Eigen::all), output);
        for (Unit& source : made.sources) {
            source = amongAll(source);
        }
        return made;
    }
    Parameters parameters() const override {
        Parameters all = inner_->parameters();
        all.insert(all.begin(), {"inputs", std::vector<double>(seen_.begin(), seen_.end())});
        return all;
    }
    Index outputCount() const override { return inner_->outputCount(); }
    Index parameterCount() const override { return inner_->parameterCount(); }
    std::string topology() const override {
        return inner_->topology() + " on " +
               (isOfTwo_ ? "x" + std::to_string(seen_[0] + 1) : countText(std::ssize(seen_), "input"));
    }

private:
    Unit amongAll(Unit unit) const {
        return unit.kind == Unit::Kind::Input ? Unit::input(seen_[unit.index]) : unit;
    }

    ModelPtr inner_;
    std::vector<int> seen_;
    bool isOfTwo_;
};

class SomeInputsTrainer final : public Trainer {
public:
    SomeInputsTrainer(std::unique_ptr<Trainer> inner, std::vector<int> seen, bool isOfTwo)
        : inner_(std::move(inner)), seen_(std::move(seen)), isOfTwo_(isOfTwo) {}

    std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const Checkpoint& checkpoint) override {
        Snapshot state = inner_->advanceTo(steps, checkpoint);
        state.model = std::make_shared<SomeInputsModel>(state.model, seen_, isOfTwo_);
        return state;
    }

private:
    std::unique_ptr<Trainer> inner_;
    std::vector<int> seen_;
    bool isOfTwo_;
};

}  // namespace

std::unique_ptr<Trainer> seeingSomeInputs(
    const std::vector<int>& seen, const TrainingSet& data,
    const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make) {
    return std::make_unique<SomeInputsTrainer>(
        make(std::make_shared<const TrainingSet>(data.inputs(seen, Eigen::all), data.labels,
                                                 data.targetCodes)),
        seen, data.inputCount() == 2);
}

}  // namespace plab
