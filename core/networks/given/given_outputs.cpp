#include "core/networks/given/given_options.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/networks/given/outputs_file.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// As the decimal that it stands for, so that 1 − 0.07 is the same number as a given 0.93.
double restOf(double sum) {
    constexpr double digits = 1e15;
    const double rest = 1 - sum;
    return rest >= 0 && rest < 1e-6 ? rest : std::round(rest * digits) / digits + 0.0;
}

/// Its columns are among the inputs, or `lookUp` finds them.
class GivenModel final : public Model {
public:
    explicit GivenModel(GivenOptions options, Predictor lookUp = {})
        : options_(std::move(options)), lookUp_(std::move(lookUp)) {}

    Matrix predict(const Matrix& inputs) const override {
        return fromColumns(lookUp_ ? lookUp_(inputs) : inputs);
    }

    Matrix fromColumns(const Matrix& inputs) const {
        Matrix outputs = Matrix::Zero(outputCount(), inputs.cols());
        for (Index c = 0; c < outputCount(); ++c) {
            if (options_.places[c]) {
                outputs.row(c) = inputs.row(*options_.places[c]);
            }
        }
        const auto rest = std::ranges::find(options_.places, std::optional<int>()) - options_.places.begin();
        for (Index n = 0; n < inputs.cols(); ++n) {
            auto own = outputs.col(n);
            if (options_.scale == GivenScale::Logit) {
                own = (own.array() - own.maxCoeff()).exp().eval();
                own /= own.sum();
            } else if (rest < outputCount()) {
                own[rest] = restOf(own.sum());
            }
            if (const std::optional<int> place = options_.predictedPlace;
                place && (!options_.predictedAsOwner ||
                          std::abs(inputs(*place, n) - *options_.predictedAsOwner) >= 0.5)) {
                own.reverseInPlace();
            }
        }
        return outputs;
    }

    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "it was made elsewhere", .responses = Matrix(0, inputs.cols())};
    }
    std::vector<Link> links() const override {
        std::vector<Link> all;
        for (Index c = 0; c < outputCount(); ++c) {
            if (options_.places[c] && !lookUp_) {
                all.push_back({Unit::input(*options_.places[c]), Unit::output(c)});
            }
        }
        return all;
    }
    Makeup makeup(const Matrix& /*inputs*/, int /*output*/) const override {
        return {.outputCaption = {"The given output"}};
    }
    Parameters parameters() const override { return {}; }
    Index outputCount() const override { return std::ssize(options_.places); }
    Index parameterCount() const override { return 0; }
    std::string topology() const override { return "made elsewhere"; }

private:
    GivenOptions options_;
    Predictor lookUp_;
};

class GivenTrainer final : public Trainer {
public:
    explicit GivenTrainer(ModelPtr model, std::string problem = {})
        : model_(std::move(model)), problem_(std::move(problem)) {}

    std::int64_t stepsAt(int /*tick*/) const override { return 0; }
    Snapshot advanceTo(std::int64_t /*steps*/, const ProgressCallback& /*onProgress*/) override {
        return problem_.empty() ? Snapshot{model_, Status::Finished, "nothing to train"}
                                : Snapshot{model_, Status::Unusable, "not scored", problem_};
    }

private:
    ModelPtr model_;
    std::string problem_;
};

}  // namespace

void GivenOptions::placeIn(const std::vector<std::string>& classes, const std::vector<std::string>& labels,
                           const std::vector<InputColumn>& inputs) {
    const auto placeOf = [&inputs](const std::string& column) {
        return static_cast<int>(std::ranges::find(inputs, column, &InputColumn::name) - inputs.begin());
    };
    for (const std::string& owner : classes) {
        const auto own = columns.find(owner);
        if (own != columns.end() && !predicted.empty()) {
            predictedPlace = placeOf(predicted);
            const InputColumn& column = inputs[*predictedPlace];
            const std::string& label = labels[places.size()];
            predictedAsOwner = column.isCategory() ? std::optional<double>(placeOfName(label, column.levels))
                                                   : parseNumber(label);
        }
        places.push_back(own == columns.end() ? std::nullopt : std::optional(placeOf(own->second)));
    }
    columns.clear();
    predicted.clear();
}

std::unique_ptr<Trainer> GivenOptions::makeTrainer(const TrainingSetPtr& /*data*/, Seed /*seed*/) const {
    if (file.empty()) {
        return std::make_unique<GivenTrainer>(std::make_shared<GivenModel>(*this));
    }
    GivenOptions placed{.scale = scale};
    try {
        FileOutputs outputs = readOutputsFile(*this);
        placed.places = outputs.places;
        return std::make_unique<GivenTrainer>(
            std::make_shared<GivenModel>(placed, std::move(outputs.lookUp)));
    } catch (const InputError& error) {
        placed.places.assign(headings.size(), 0);
        const Predictor nothing = [](const Matrix& inputs) {
            return Matrix::Constant(1, inputs.cols(), 0.5).eval();
        };
        return std::make_unique<GivenTrainer>(std::make_shared<GivenModel>(placed, nothing),
                                              std::string("is not scored: ") + error.what());
    }
}

}  // namespace plab
