#include "core/networks/wrappers/combining.h"

#include <set>
#include <utility>

#include "core/analysis/correction.h"
#include "core/analysis/measures.h"
#include "core/base/text.h"

namespace plab {
namespace {

/// How the members' outputs become one set.
struct Blend {
    Index outputCount = 0;
    std::function<Matrix(const std::vector<Matrix>& outputs)> apply;
    std::string caption;  ///< Follows "The output"
    std::string topology;
    Parameters parameters;
    bool isMean = false;
    bool isEnsemble = false;
};

class CombinedModel final : public Model, public Inspectable {
public:
    CombinedModel(std::vector<ModelPtr> members, Blend blend)
        : members_(std::move(members)), blend_(std::move(blend)) {}

    Matrix predict(const Matrix& inputs) const override { return blended(inputs, &Model::predict); }

    /// A calibrator can magnify what a quick prediction rounds away, and so can a product.
    Matrix predictQuickly(const Matrix& inputs) const override {
        return blended(inputs, blend_.isMean ? &Model::predictQuickly : &Model::predict);
    }

    bool hasMembers() const override { return blend_.isEnsemble; }

    MemberOutputs memberOutputs(const Matrix& inputs) const override {
        MemberOutputs all(blend_.outputCount, Eigen::ArrayXXd(inputs.cols(), std::ssize(members_)));
        for (Index i = 0; i < std::ssize(members_); ++i) {
            const Matrix outputs = members_[i]->predict(inputs);
            for (Index m = 0; m < outputs.rows(); ++m) {
                all[m].col(i) = outputs.row(m);
            }
        }
        return all;
    }

    Anatomy anatomy(const Matrix& inputs) const override {
        Anatomy parts{.caption = "its members' outputs"};
        for (const ModelPtr& member : members_) {
            const Matrix outputs = member->predict(inputs);
            parts.responses.conservativeResize(parts.responses.rows() + outputs.rows(), inputs.cols());
            parts.responses.bottomRows(outputs.rows()) = outputs;
            for (int m = 0; m < outputs.rows(); ++m) {
                parts.layers.push_back(0);
                parts.outputs.push_back(m);
            }
        }
        return parts;
    }

    bool consultsSamples() const override { return std::ranges::any_of(members_, &Model::consultsSamples); }

    bool isRemote() const override { return std::ranges::any_of(members_, &Model::isRemote); }

    std::string failure() const override {
        for (const ModelPtr& member : members_) {
            if (const std::string own = member->failure(); !own.empty()) {
                return "has a member that " + own;
            }
        }
        return {};
    }

    std::vector<Link> links() const override {
        std::vector<Link> all;
        for (Index first = 0; const ModelPtr& member : members_) {
            std::set<Unit> seen;
            for (const Link& link : insidesOf(*member).links()) {
                if (link.from.kind == Unit::Kind::Input) {
                    seen.insert(link.from);
                }
            }
            for (Index m = 0; m < blend_.outputCount; ++m, ++first) {
                for (const Unit& input : seen) {
                    all.push_back({input, Unit::node(first)});
                }
                all.push_back({Unit::node(first), Unit::output(m)});
            }
        }
        return all;
    }

    OutputTerms outputTerms(const Matrix& inputs, int output) const override {
        OutputTerms made{.termsCaption = {"Each member's output"},
                         .terms = Matrix(std::ssize(members_), inputs.cols()),
                         .outputCaption = {"The output", blend_.caption}};
        for (Index i = 0; const ModelPtr& member : members_) {
            made.terms.row(i) = member->predict(inputs).row(output);
            made.sources.push_back(Unit::node(i++ * blend_.outputCount + output));
        }
        return made;
    }

    Parameters parameters() const override {
        std::vector<Parameters> members;
        for (const ModelPtr& member : members_) {
            members.push_back(insidesOf(*member).parameters());
        }
        Parameters all = blend_.parameters;
        all.push_back({"members", members});
        return all;
    }

    Index parameterCount() const override {
        Index count = 0;
        for (const ModelPtr& member : members_) {
            count += member->parameterCount();
        }
        return count;
    }

    std::string topology() const override { return blend_.topology; }

private:
    Matrix blended(const Matrix& inputs, Matrix (Model::*predictor)(const Matrix&) const) const {
        return predictInBlocks(
            inputs,
            [&](const Matrix& block) {
                CancelScope::stopIfCancelled();
                std::vector<Matrix> outputs;
                for (const ModelPtr& member : members_) {
                    outputs.push_back(std::invoke(predictor, member, block));
                }
                Matrix result = blend_.apply(outputs);
                for (const Matrix& own : outputs) {
                    result = own.array().isNaN().select(own, result);
                }
                return result;
            },
            blocksFor(*this));
    }

    std::vector<ModelPtr> members_;
    Blend blend_;
};

Snapshot stateOfMembers(const std::vector<Snapshot>& members) {
    for (const Snapshot& member : members) {
        if (const Status status = member.statusNow();
            status == Status::Untrusted || status == Status::Failed) {
            return {.status = status,
                    .progress = "not run",
                    .problem = "has a member that " + member.problemNow()};
        }
    }
    if (std::ranges::count(members, Status::Unusable, &Snapshot::status) > 0) {
        return {
            .status = Status::Unusable, .progress = "not scored", .problem = "has a member without outputs"};
    }
    if (std::ranges::count(members, Status::Diverged, &Snapshot::status) > 0) {
        return {.status = Status::Diverged,
                .progress = "members stopped",
                .problem = "has a member that diverged"};
    }
    return std::ranges::count(members, Status::Training, &Snapshot::status) > 0
               ? Snapshot{.progress = "members training"}
               : Snapshot{.status = Status::Finished, .progress = "members trained"};
}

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

Snapshot CombinationOptions::derive(const std::vector<Snapshot>& members, const WrapperData& data) const {
    const Vector& trainingFrequencies = data.trainingPriors;
    std::vector<ModelPtr> models;
    std::vector<Correction> toCommonPriors;
    const auto hasOwnPriors = [](const Snapshot& member) { return member.priors.size() > 0; };
    const bool keepsPriors = rule == CombiningRule::Average && std::ranges::all_of(members, hasOwnPriors);
    for (const Snapshot& member : members) {
        models.push_back(member.model);
        const bool differs = rule != CombiningRule::Product && !keepsPriors && hasOwnPriors(member);
        toCommonPriors.push_back(
            {nullptr, differs ? priorRatios(trainingFrequencies, member.priors) : Vector()});
    }
    const auto combine = [toCommonPriors, trainingFrequencies, rule = rule](std::vector<Matrix> outputs) {
        std::ranges::transform(toCommonPriors, outputs, outputs.begin(), &Correction::apply);
        return combined(outputs, rule, trainingFrequencies);
    };
    Snapshot state = stateOfMembers(members);
    if (keepsPriors) {
        state.priors = members.front().priors;
    }
    state.model = std::make_shared<CombinedModel>(
        std::move(models), Blend{data.outputCount,
                                 combine,
                                 rule == CombiningRule::Average ? "their mean" : "combined",
                                 countText(std::ssize(members), "member"),
                                 {{"class_frequencies", toList(trainingFrequencies)}},
                                 rule == CombiningRule::Average,
                                 data.isEnsemble});
    return state;
}

Snapshot BayesianOptions::derive(const std::vector<Snapshot>& trained, const WrapperData& data) const {
    const Snapshot& member = trained.front();
    Snapshot state = stateOfMembers(trained);
    state.progress = member.progress;
    state.counter = member.counter;
    state.model = member.model->withUncertainWeights(*data.trainingSet(), members, data.weights);
    if (!state.model) {
        return {member.model, Status::Unusable, "not scored",
                "is not scored: its member's weight prior is too weak to give its weights a posterior"};
    }
    return state;
}

Snapshot RecalibratedOptions::derive(const std::vector<Snapshot>& members, const WrapperData& data) const {
    const Snapshot& member = members.front();
    const CalibratorKind& kind = calibrator();
    const WeightedPoints& heldOut = data.heldOut;
    Snapshot state = stateOfMembers({member});
    state.progress = member.progress;
    state.counter = member.counter;
    state.model = member.model;
    if (!(heldOut.weights.sum() > 0)) {
        return {member.model, Status::Unusable, "not scored",
                "is not scored: too few rows are held out to fit it on"};
    }
    if (!state.hasOutputs()) {
        return state;
    }

    // A model in a file has no outputs far from its points.
    const Matrix all = member.model->predict(heldOut.inputs);
    std::vector<Index> known;
    for (Index n = 0; n < all.cols(); ++n) {
        if (!all.col(n).hasNaN()) {
            known.push_back(n);
        }
    }
    if (!(heldOut.weights(known).sum() > 0)) {
        return {member.model, Status::Unusable, "not scored",
                "is not scored: its member has no outputs at the held-out samples"};
    }
    const Matrix outputs = all(Eigen::indexing::all, known);
    const WeightedPoints points{.weights = heldOut.weights(known) / heldOut.weights(known).sum(),
                                .targets = heldOut.targets(Eigen::indexing::all, known)};
    const Vector seen = points.targets * points.weights.matrix();
    for (Index c = 0; kind.movesPriors && c < seen.size(); ++c) {
        if (seen[c] == 0 && data.scoredPriors[c] > 0) {
            return {member.model, Status::Unusable, "not scored",
                    "is not scored: class number " + std::to_string(c + 1) + " is not among the " +
                        countText(outputs.cols(), "sample") + " that it is fitted on. Hold out more"};
        }
    }
    state.calibrator = fitCalibrator(kind, outputs, points, {}, outputs);
    state.priors = kind.movesPriors ? seen : member.priors;
    if (state.problem.empty()) {
        state.problem = state.calibrator->warning();
    }

    Blend blend{data.outputCount,
                [map = Correction{state.calibrator}](const std::vector<Matrix>& own) {
                    return map.apply(own.front());
                },
                "recalibrated",
                {},
                {{"method", kind.key}}};
    std::vector<std::string> fitted;
    for (const auto& [key, value] : state.calibrator->parameters()) {
        blend.parameters.push_back({key, value});
        fitted.push_back(key + " " + shortText(value, 3));
    }
    blend.topology = fitted.size() > 2 ? "a sigmoid for each class" : joined(fitted);
    state.model = std::make_shared<CombinedModel>(std::vector{member.model}, std::move(blend));
    return state;
}

}  // namespace plab
