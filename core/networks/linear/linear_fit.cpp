#include "core/networks/large_matrices.h"
#include "core/networks/least_squares.h"
#include "core/networks/linear/linear_options.h"
#include "core/networks/products.h"

namespace plab {
namespace {

class LinearModel final : public Model, public Inspectable {
public:
    LinearModel(const TrainingSet& data, const ProgressCallback& onProgress)
        : standardiser_(data.standardiser) {
        const Index terms = data.inputCount() + 1;
        Matrix gram = Matrix::Zero(terms, terms);
        Matrix moments = Matrix::Zero(terms, data.outputCount());
        forEachBlock(
            data.size(),
            [&](Index first, Index count) {
                onProgress(static_cast<double>(first) / static_cast<double>(data.size()));
                Matrix basis(terms, count);
                basis.bottomRows(1).setOnes();
                basis.topRows(terms - 1) = data.standardInputs.middleCols(first, count);
                addLowerScatter(gram, basis);
                multiplyInto(moments, basis, data.targets(first, count).transpose(), Into::Add);
            },
            pointsForScatter(gram));
        const Matrix solution = solveNormalEquations(gram, moments).transpose();
        weights_ = solution.leftCols(terms - 1);
        biases_ = solution.col(terms - 1);
    }

    Matrix predict(const Matrix& inputs) const override {
        const Matrix slopes = weights_.transpose();
        const auto predictBlock = [&](const Matrix& block) -> Matrix {
            return linearFunctionsAt(standardiser_.apply(block), slopes, biases_).transpose();
        };
        return predictInBlocks(inputs, predictBlock, {usualBlock / 4});
    }

    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "it has no hidden nodes", .responses = Matrix(0, inputs.cols())};
    }

    std::vector<Link> links() const override {
        std::vector<Link> all;
        for (Index i = 0; i < weights_.size(); ++i) {
            all.push_back({Unit::input(i / outputCount()), Unit::output(i % outputCount()), weights_(i)});
        }
        return all;
    }

    OutputTerms outputTerms(const Matrix& inputs, int output) const override {
        OutputTerms made{.termsCaption = {"Each input", "times its weight"},
                         .terms = weights_.row(output).asDiagonal() * standardiser_.apply(inputs),
                         .weights = toList(weights_.row(output)),
                         .outputCaption = {"The output", "their sum, plus the constant"}};
        for (Index d = 0; d < weights_.cols(); ++d) {
            made.sources.push_back(Unit::input(d));
        }
        return made;
    }

    Parameters parameters() const override {
        return withScaling(standardiser_, {{"weights", weights_}, {"biases", toList(biases_)}});
    }

    Index outputCount() const { return weights_.rows(); }
    Index parameterCount() const override { return weights_.size() + biases_.size(); }
    std::string topology() const override { return countText(parameterCount(), "weight"); }

private:
    Standardiser standardiser_;
    Matrix weights_;  ///< Outputs × inputs
    Vector biases_;
};

}  // namespace

std::unique_ptr<Trainer> LinearOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(std::move(data),
                            [](const TrainingSetPtr& seen, const ProgressCallback& onProgress) {
                                return std::make_shared<LinearModel>(*seen, onProgress);
                            });
}

}  // namespace plab
