#include "core/networks/combination/combining.h"

#include <set>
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
        Matrix result = combined(outputs, rule_, frequencies_);
        for (const Matrix& own : outputs) {
            result = own.array().isNaN().select(own, result);
        }
        return result;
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

    bool consultsSamples() const override { return std::ranges::any_of(members_, &Model::consultsSamples); }

    std::vector<Link> links() const override {
        std::vector<Link> all;
        for (Index first = 0; const ModelPtr& member : members_) {
            std::set<Unit> seen;
            for (const Link& link : member->links()) {
                if (link.from.kind == Unit::Kind::Input) {
                    seen.insert(link.from);
                }
            }
            for (Index m = 0; m < outputCount(); ++m, ++first) {
                for (const Unit& input : seen) {
                    all.push_back({input, Unit::node(first)});
                }
                all.push_back({Unit::node(first), Unit::output(m)});
            }
        }
        return all;
    }

    Makeup makeup(const Matrix& inputs, int output) const override {
        Makeup made{.termsCaption = {"Each member's output"},
                    .terms = Matrix(std::ssize(members_), inputs.cols()),
                    .outputCaption = {"The output", "combined"}};
        for (Index i = 0; const ModelPtr& member : members_) {
            made.terms.row(i) = member->predict(inputs).row(output);
            made.sources.push_back(Unit::node(i++ * outputCount() + output));
        }
        return made;
    }

    Parameters parameters() const override {
        std::vector<Parameters> members;
        std::ranges::transform(members_, std::back_inserter(members), &Model::parameters);
        return {{"class_frequencies", toList(frequencies_)}, {"members", members}};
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

Snapshot combinedSnapshot(const std::vector<Snapshot>& members, CombiningRule rule,
                          const Vector& trainingFrequencies) {
    Snapshot state{.status = Status::Finished, .progress = "members trained"};
    if (std::ranges::count(members, Status::Unusable, &Snapshot::status) > 0) {
        state = {
            .status = Status::Unusable, .progress = "not scored", .problem = "has a member without outputs"};
    } else if (std::ranges::count(members, Status::Diverged, &Snapshot::status) > 0) {
        state = {.status = Status::Diverged,
                 .progress = "members stopped",
                 .problem = "has a member that diverged"};
    } else if (std::ranges::count(members, Status::Training, &Snapshot::status) > 0) {
        state = {.progress = "members training"};
    }
    std::vector<ModelPtr> models;
    std::ranges::transform(members, std::back_inserter(models), &Snapshot::model);
    state.model = std::make_shared<CombinedModel>(std::move(models), rule, trainingFrequencies);
    return state;
}

}  // namespace plab
