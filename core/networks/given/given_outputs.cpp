#include "core/networks/given/given_options.h"

#include <algorithm>

namespace plab {
namespace {

class GivenModel final : public Model {
public:
    explicit GivenModel(std::vector<std::optional<int>> places) : places_(std::move(places)) {}

    Matrix predict(const Matrix& inputs) const override {
        Matrix outputs = Matrix::Zero(outputCount(), inputs.cols());
        for (Index c = 0; c < outputCount(); ++c) {
            if (places_[c]) {
                outputs.row(c) = inputs.row(*places_[c]);
            }
        }
        if (const auto rest = std::ranges::find(places_, std::optional<int>()); rest != places_.end()) {
            outputs.row(rest - places_.begin()) = (1 - outputs.colwise().sum().array()).eval();
        }
        return outputs;
    }

    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "it was made elsewhere", .responses = Matrix(0, inputs.cols())};
    }
    std::vector<Link> links() const override {
        std::vector<Link> all;
        for (Index c = 0; c < outputCount(); ++c) {
            if (places_[c]) {
                all.push_back({Unit::input(*places_[c]), Unit::output(c)});
            }
        }
        return all;
    }
    Makeup makeup(const Matrix& /*inputs*/, int /*output*/) const override {
        return {.outputCaption = {"The given output"}};
    }
    Parameters parameters() const override { return {}; }
    Index outputCount() const override { return std::ssize(places_); }
    Index parameterCount() const override { return 0; }
    std::string topology() const override { return "made elsewhere"; }

private:
    std::vector<std::optional<int>> places_;
};

class GivenTrainer final : public Trainer {
public:
    explicit GivenTrainer(ModelPtr model) : model_(std::move(model)) {}

    std::int64_t stepsAt(int /*tick*/) const override { return 0; }
    Snapshot advanceTo(std::int64_t /*steps*/, const Checkpoint& /*checkpoint*/) override {
        return {model_, Status::Finished, "nothing to train"};
    }

private:
    ModelPtr model_;
};

}  // namespace

void GivenOptions::placeIn(const std::vector<std::string>& classes, const std::vector<std::string>& inputs) {
    for (const std::string& owner : classes) {
        const auto own = columns.find(owner);
        places.push_back(own == columns.end()
                             ? std::nullopt
                             : std::optional<int>(std::ranges::find(inputs, own->second) - inputs.begin()));
    }
    columns.clear();
}

std::unique_ptr<Trainer> GivenOptions::makeTrainer(const TrainingSetPtr& /*data*/, Seed /*seed*/) const {
    return std::make_unique<GivenTrainer>(std::make_shared<GivenModel>(places));
}

}  // namespace plab
