#pragma once

#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab::testing {

/// A classifier that only fits and predicts, and whose one setting is a text. It needs no more than this to
/// be listed in `families.h`.
struct NearestMeanOptions {
    /// Each letter of it makes the outputs sharper.
    std::string sharpness = "x";

    bool operator==(const NearestMeanOptions&) const = default;

    static constexpr FamilyName name{"nearest-mean", "Nearest mean",
                                     "The softmax of the distances to the classes' means"};

    static Settings<NearestMeanOptions> settings() {
        return {bindSetting(&NearestMeanOptions::sharpness,
                            {.key = "sharpness", .label = "Sharpness", .prominent = true})};
    }

    class Fitted final : public Model {
    public:
        Fitted(const TrainingSet& data, double sharpness) : sharpness_(sharpness) {
            const Matrix targets = data.targets(0, data.size());
            means_ =
                data.inputs *
                (targets.array().colwise() / targets.array().rowwise().sum().max(1)).matrix().transpose();
        }

        Matrix predict(const Matrix& inputs) const override {
            Eigen::ArrayXXd logs = sharpness_ * ((means_.transpose() * inputs).colwise() -
                                                 means_.colwise().squaredNorm().transpose() / 2);
            logs = (logs.rowwise() - logs.colwise().maxCoeff()).exp().eval();
            return logs.rowwise() / logs.colwise().sum();
        }

    private:
        double sharpness_;
        Matrix means_;
    };

    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed /*weights*/) const {
        return onGrowingSubsets(
            std::move(data), [times = sharpness.size()](const TrainingSetPtr& seen, const ProgressCallback&) {
                return std::make_shared<Fitted>(*seen, static_cast<double>(times));
            });
    }
};

}  // namespace plab::testing
