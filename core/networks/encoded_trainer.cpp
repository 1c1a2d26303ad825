#include "core/networks/encoded_trainer.h"

#include "core/base/text.h"

namespace plab {
namespace {

/// What all the models of one trainer share.
struct Outlook {
    InputEncoding encoding;
    std::string suffix;  ///< It follows the topology.
};

class EncodedModel final : public Model, public Inspectable {
public:
    EncodedModel(ModelPtr inner, std::shared_ptr<const Outlook> outlook)
        : inner_(std::move(inner)), outlook_(std::move(outlook)) {}

    Matrix predict(const Matrix& inputs) const override {
        return predictInBlocks(
            inputs, [this](const Matrix& block) { return inner_->predict(encoded(block)); },
            blocksFor(*inner_));
    }
    bool isRemote() const override { return inner_->isRemote(); }
    std::string failure() const override { return inner_->failure(); }
    bool consultsSamples() const override { return inner_->consultsSamples(); }
    bool estimatesLikelihoods() const override {
        return inner_->estimatesLikelihoods() && outlook_->encoding.keepsEveryInput();
    }
    Matrix logLikelihoods(const Matrix& inputs) const override {
        return inner_->logLikelihoods(encoded(inputs));
    }
    bool hasMembers() const override { return inner_->hasMembers(); }
    MemberOutputs memberOutputs(const Matrix& inputs) const override {
        return inner_->memberOutputs(encoded(inputs));
    }
    ModelPtr withUncertainWeights(const TrainingSet& data, int members, Seed seed) const override {
        const ModelPtr uncertain =
            inner_->withUncertainWeights(data.withInputs(encoded(data.inputs)), members, seed);
        return uncertain ? std::make_shared<EncodedModel>(uncertain, outlook_) : nullptr;
    }
    Anatomy anatomy(const Matrix& inputs) const override {
        return insidesOf(*inner_).anatomy(encoded(inputs));
    }
    std::vector<Link> links() const override {
        std::vector<Link> all = insidesOf(*inner_).links();
        for (Link& link : all) {
            link.from = decoded(link.from);
        }
        return all;
    }
    OutputTerms outputTerms(const Matrix& inputs, int output) const override {
        OutputTerms made = insidesOf(*inner_).outputTerms(encoded(inputs), output);
        for (Unit& source : made.sources) {
            source = decoded(source);
        }
        return made;
    }
    Parameters parameters() const override {
        Parameters all = outlook_->encoding.parameters();
        std::ranges::move(insidesOf(*inner_).parameters(), std::back_inserter(all));
        return all;
    }

    Index parameterCount() const override { return inner_->parameterCount(); }
    std::string topology() const override { return inner_->topology() + outlook_->suffix; }
    std::string summary() const override { return inner_->summary() + outlook_->suffix; }

private:
    Matrix encoded(const Matrix& inputs) const { return outlook_->encoding.apply(inputs); }
    Unit decoded(Unit unit) const {
        return unit.kind == Unit::Kind::Input ? Unit::input(outlook_->encoding.sourceOf(unit.index)) : unit;
    }

    ModelPtr inner_;
    std::shared_ptr<const Outlook> outlook_;
};

class EncodedTrainer final : public Trainer {
public:
    EncodedTrainer(std::unique_ptr<Trainer> inner, std::shared_ptr<const Outlook> outlook)
        : inner_(std::move(inner)), outlook_(std::move(outlook)) {}

    std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        Snapshot state = inner_->advanceTo(steps, onProgress);
        state.model = std::make_shared<EncodedModel>(state.model, outlook_);
        const std::string unseen = outlook_->encoding.unseenNote();
        state.note += (state.note.empty() || unseen.empty() ? "" : "; ") + unseen;
        return state;
    }

private:
    std::unique_ptr<Trainer> inner_;
    std::shared_ptr<const Outlook> outlook_;
};

}  // namespace

std::unique_ptr<Trainer> onInputsAndSquares(
    const TrainingSet& data, const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make) {
    const auto outlook =
        std::make_shared<Outlook>(Outlook{InputEncoding::withSquares(data.inputs), ", with squared terms"});
    return std::make_unique<EncodedTrainer>(
        make(std::make_shared<const TrainingSet>(data.withInputs(outlook->encoding.apply(data.inputs)))),
        outlook);
}

std::unique_ptr<Trainer> onEncodedInputs(
    std::vector<InputColumn> columns, const std::vector<int>& seen, const TrainingSet& data,
    const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make) {
    auto outlook = std::make_shared<Outlook>(Outlook{{std::move(columns), seen, data.inputs}, {}});
    if (!seen.empty()) {
        outlook->suffix = " on " + (data.inputCount() == 2 ? "x" + std::to_string(seen[0] + 1)
                                                           : countText(std::ssize(seen), "input"));
    }
    return std::make_unique<EncodedTrainer>(
        make(std::make_shared<const TrainingSet>(data.withInputs(outlook->encoding.apply(data.inputs)))),
        outlook);
}

}  // namespace plab
