#include <numeric>

#include "core/base/machine.h"
#include "core/base/text.h"
#include "core/networks/asking.h"
#include "core/networks/script/kept_answers.h"
#include "core/networks/script/script_options.h"

namespace plab {
namespace {

std::string nameOfScript(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

class ScriptModel final : public Model {
public:
    ScriptModel(ScriptFitPtr fit, Matrix targetCodes)
        : pool_(ScriptHost::ofProgram().poolOf(fit->script.path)),
          fit_(std::move(fit)),
          targetCodes_(std::move(targetCodes)) {}

    void fit() const { pool_->fit(fit_); }

    Matrix predict(const Matrix& inputs) const override {
        if (inputs.cols() == 0) {
            return Matrix::Zero(targetCodes_.rows(), 0);
        }
        if (std::optional<Matrix> known = answers_.recall(inputs)) {
            return std::move(*known);
        }
        AskingScope::noteNewQuestion();
        if (!AskingScope::mayWait()) {
            if (AskingScope::current() == Asking::RecallOrGuess) {
                if (std::optional<Matrix> guessed = answers_.guess(inputs)) {
                    return std::move(*guessed);
                }
            }
            throw Unanswered{};
        }
        Matrix outputs = targetCodes_ * askProcess(inputs);
        if (AskingScope::current() == Asking::WaitAndRemember) {
            answers_.keep(inputs, outputs);
        }
        return outputs;
    }

    bool isRemote() const override { return true; }
    std::string failure() const override {
        const std::scoped_lock lock(mutex_);
        return failure_;
    }
    /// A forest that is grown in full holds about a hundred numbers for each sample.
    Index parameterCount() const override { return fit_->inputs.size() + 100 * fit_->labels.size(); }
    std::string topology() const override { return nameOfScript(fit_->script.path); }

private:
    Matrix askProcess(const Matrix& inputs) const {
        if (const std::string earlier = failure(); !earlier.empty()) {
            throw ModelFailure(earlier);
        }
        try {
            Matrix probabilities = pool_->predict(fit_, inputs);
            for (Index n = 0; n < inputs.cols(); ++n) {
                if (!probabilities.col(n).allFinite()) {
                    throw ModelFailure("failed: an output is NaN or infinite" +
                                       (inputs.rows() == 1 ? " at x = " + shortText(inputs(0, n)) : ""));
                }
            }
            return probabilities;
        } catch (const ModelFailure& error) {
            ScriptHost::ofProgram().noteTrouble(topology() + " " + error.what());
            const std::scoped_lock lock(mutex_);
            failure_ = error.what();
            throw;
        }
    }

    std::shared_ptr<ScriptPool> pool_;
    ScriptFitPtr fit_;
    Matrix targetCodes_;
    mutable KeptAnswers answers_;
    mutable std::mutex mutex_;
    mutable std::string failure_;
};

/// It stands in for the model of a script that did not run.
class AbsentModel final : public Model {
public:
    AbsentModel(Index outputs, std::string name) : outputs_(outputs), name_(std::move(name)) {}

    Matrix predict(const Matrix& inputs) const override { return Matrix::Zero(outputs_, inputs.cols()); }
    std::string topology() const override { return name_; }

private:
    Index outputs_;
    std::string name_;
};

/// A script is fitted once, on all the samples. Most would be too slow, or would fail, on the few that begin
/// a timeline.
class ScriptTrainer final : public Trainer {
public:
    ScriptTrainer(ScriptOptions options, TrainingSetPtr data, Seed seed)
        : options_(std::move(options)), data_(std::move(data)), seed_(seed) {}

    std::int64_t stepsAt(int /*tick*/) const override { return 0; }

    Snapshot advanceTo(std::int64_t /*steps*/, const ProgressCallback& /*onProgress*/) override {
        const Shared<ScriptState>& state = options_.state;
        if (!surroundings().runsScripts) {
            return notRun(Status::Untrusted, "needs the desktop program, since a browser cannot run scripts");
        }
        if (state && !state->file.problem.empty()) {
            return notRun(Status::Failed, "failed: " + state->file.problem);
        }
        if (!state || !state->isTrusted) {
            return notRun(Status::Untrusted, "is paused until you choose to run its script");
        }
        const auto model = std::make_shared<ScriptModel>(fitOf(*state), data_->targetCodes);
        try {
            model->fit();
        } catch (const ModelFailure& error) {
            return notRun(Status::Failed, error.what());
        }
        return {model, Status::Finished, "fitted to " + countText(data_->size(), "sample")};
    }

private:
    ScriptFitPtr fitOf(const ScriptState& state) const {
        std::vector<Index> rows(data_->size());
        std::iota(rows.begin(), rows.end(), 0);
        RandomStream(seed_, Purpose::Shuffling).shuffle(rows);
        // It is the document's own seed until new weights are asked for. R takes no more than 31 bits.
        constexpr std::uint64_t apart = 1'000'003;
        const auto seed =
            static_cast<int>((seed_.seed + apart * seed_.draw) % std::numeric_limits<int>::max());
        const auto labelAt = [&](Index n) { return static_cast<double>(data_->labels[rows[n]]); };
        return std::make_shared<const ScriptFit>(ScriptFit{
            state.file, state.interpreter, options_.parameters, seed, data_->targetCodes.cols(),
            data_->inputs(Eigen::indexing::all, rows), Vector::NullaryExpr(data_->size(), labelAt)});
    }

    Snapshot notRun(Status status, const std::string& problem) const {
        const std::string name = nameOfScript(options_.file);
        ScriptHost::ofProgram().noteTrouble(
            name +
            (status == Status::Untrusted
                 ? " was not run, since you have not chosen to. Read it, and if you trust it, add --trust"
                 : " " + problem));
        return {std::make_shared<AbsentModel>(data_->outputCount(), name), status, "not run", problem};
    }

    ScriptOptions options_;
    TrainingSetPtr data_;
    Seed seed_;
};

}  // namespace

std::unique_ptr<Trainer> ScriptOptions::makeTrainer(TrainingSetPtr data, Seed seed) const {
    return std::make_unique<ScriptTrainer>(*this, std::move(data), seed);
}

}  // namespace plab
