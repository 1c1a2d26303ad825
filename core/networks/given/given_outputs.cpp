#include "core/networks/given/given_options.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/analysis/class_matching.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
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
class GivenModel final : public Model, public Inspectable {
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
        if (options_.scale == OutputScale::Percent) {
            outputs /= 100;
        }
        const auto rest = std::ranges::find(options_.places, std::optional<int>()) - options_.places.begin();
        for (Index n = 0; n < inputs.cols(); ++n) {
            auto own = outputs.col(n);
            if (options_.scale == OutputScale::Logit) {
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
    OutputTerms outputTerms(const Matrix& /*inputs*/, int /*output*/) const override {
        return {.outputCaption = {"The given output"}};
    }

    Index outputCount() const { return std::ssize(options_.places); }

    std::string topology() const override {
        return std::string(scaleNoun(options_.scale)) + ", made elsewhere";
    }

private:
    GivenOptions options_;
    Predictor lookUp_;
};

class GivenTrainer final : public Trainer {
public:
    explicit GivenTrainer(Snapshot state) : state_(std::move(state)) {}

    std::int64_t stepsAt(int /*tick*/) const override { return 0; }
    Snapshot advanceTo(std::int64_t /*steps*/, const ProgressCallback& /*onProgress*/) override {
        return state_;
    }

private:
    Snapshot state_;
};

/// Whatever their headings say, columns that do far better for other classes were probably mixed up. Returns
/// words that name the better order, or nothing.
std::string warningOfOrder(const GivenOptions& options, const Matrix& outputs, const WeightedPoints& points,
                           Index rows) {
    const std::optional<ClassMatching> better = farBetterMatching(outputs, points, rows);
    if (!better || options.predictedPlace) {
        return {};
    }
    std::vector<std::string> pairs;
    for (std::size_t c = 0; c < options.classes.size(); ++c) {
        const auto column = options.columns.find(options.classes[better->outputOfClass[c]]);
        if (column != options.columns.end()) {
            pairs.push_back(inQuotes(options.classes[c]) + ": " + inQuotes(column->second));
        }
    }
    return fmt::format("may have its columns in the wrong order. It errs {}, but {} with the columns {{{}}}",
                       percentText(better->errorAsGiven), percentText(better->error), joined(pairs));
}

Snapshot unusable(ModelPtr model, const std::string& reason) {
    return {std::move(model), Status::Unusable, "not scored", "is not scored: " + reason};
}

Snapshot stateInTable(const GivenOptions& options, const TrainingSet& data) {
    constexpr Index enoughRows = 20'000;
    const auto model = std::make_shared<GivenModel>(options);
    if (options.lacksTrainingPriors) {
        return unusable(
            model,
            "EM needs the proportions of the classes that it was trained with. Give them as Class "
            "shares (training.priors), such as all equal");
    }
    const std::vector<Index> rows = evenRows(data.size(), enoughRows);
    WeightedPoints points{.weights = Array::Constant(std::ssize(rows), 1 / static_cast<double>(rows.size())),
                          .targets = Matrix::Zero(model->outputCount(), std::ssize(rows))};
    for (Index n = 0; n < std::ssize(rows); ++n) {
        points.targets(data.labels[rows[n]], n) = 1;
    }
    const Matrix outputs = model->predict(data.inputs(Eigen::indexing::all, rows));
    return {model, Status::Finished, "nothing to train",
            warningOfOrder(options, outputs, points, std::ssize(rows))};
}

ModelPtr modelOf(const GivenOptions& options, const FileOutputs& outputs) {
    return std::make_shared<GivenModel>(GivenOptions{.scale = options.scale, .places = outputs.places},
                                        outputs.lookUp);
}

/// Stands in for a file that gives nothing, since every state needs a model.
ModelPtr blankModel(const GivenOptions& options) {
    const Predictor nothing = [](const Matrix& inputs) {
        return Matrix::Constant(1, inputs.cols(), 0.5).eval();
    };
    return modelOf(options,
                   {.places = std::vector<std::optional<int>>(options.classes.size(), 0), .lookUp = nothing});
}

Snapshot stateOutOfDate(const GivenOptions& options) {
    Snapshot state = unusable(blankModel(options),
                              "its file is out of date. Undo the change to the training set, or write the "
                              "files again and rerun your model");
    if (!options.isOfRepeat) {
        if (const std::optional<FileOutputs> earlier = earlierOutputsIn(options)) {
            state.model = modelOf(options, *earlier);
            state.isOutOfDate = true;
        }
    }
    return state;
}

Snapshot stateInFile(GivenOptions options) {
    try {
        const FileOutputs outputs = readOutputsFile(options);
        const ModelPtr model = modelOf(options, outputs);
        options.columns = outputs.columns;
        return {model, Status::Finished, "nothing to train",
                warningOfOrder(options, model->predict(outputs.points.inputs), outputs.points, 0)};
    } catch (const InputError& error) {
        return unusable(blankModel(options), error.what());
    }
}

}  // namespace

void GivenOptions::placeIn(const std::vector<std::string>& labels, const std::vector<InputColumn>& inputs) {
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
}

std::unique_ptr<Trainer> GivenOptions::makeTrainer(const TrainingSetPtr& data, Seed /*seed*/) const {
    if (file.empty()) {
        return std::make_unique<GivenTrainer>(stateInTable(*this, *data));
    }
    return std::make_unique<GivenTrainer>(isOutOfDate ? stateOutOfDate(*this) : stateInFile(*this));
}

}  // namespace plab
