#include "core/base/text.h"
#include "core/networks/wrappers/ensemble_options.h"

#include "core/networks/wrappers/combining.h"

namespace plab {
namespace {

std::int64_t membersAt(int total, int tick) {
    return 1 + (total - 1) * tick / lastTick;
}

/// The rows stay in the order of the set, which is sorted by class.
TrainingSet bootstrapOf(const TrainingSet& data, RandomStream random) {
    std::vector<Index> rows(data.size());
    std::ranges::generate(rows, [&] { return random.below(rows.size()); });
    std::ranges::sort(rows);
    return data.subset(rows);
}

class EnsembleTrainer final : public Trainer {
public:
    EnsembleTrainer(EnsembleOptions options, CopyTrainer copier, TrainingSetPtr data, Seed seed)
        : options_(std::move(options)), copier_(std::move(copier)), seed_(seed), data_(std::move(data)) {}

    std::int64_t stepsAt(int tick) const override { return membersAt(options_.members, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        while (std::ssize(members_) < steps) {
            trainMore([&](double) {
                onProgress(static_cast<double>(members_.size()) / static_cast<double>(steps));
            });
        }
        Snapshot state = CombinationOptions{.rule = CombiningRule::Average}.derive(
            {members_.begin(), members_.begin() + steps},
            {.outputCount = data_->outputCount(), .trainingPriors = data_->priors, .isEnsemble = true});
        if (state.status == Status::Finished && steps < options_.members) {
            state.status = Status::Training;
        }
        state.progress = countText(steps) + " of " + countText(options_.members, "member");
        state.counter = {"member", std::bind_front(membersAt, options_.members)};
        return state;
    }

private:
    Repeat repeatFor(std::uint32_t member) const {
        constexpr std::uint32_t apart = 1U << 24;  // More than New weights is ever clicked
        return {options_.resample ? std::make_shared<const TrainingSet>(
                                        bootstrapOf(*data_, {seed_, Purpose::Bootstrap, member}))
                                  : data_,
                {seed_.seed, seed_.draw + member * apart}};
    }

    /// Trains as many more members as go side by side.
    void trainMore(const ProgressCallback& onProgress) {
        const std::size_t count = std::min<std::size_t>(copier_.atOnce, options_.members - members_.size());
        std::vector<Repeat> repeats;
        while (repeats.size() < count) {
            repeats.push_back(repeatFor(members_.size() + repeats.size()));
        }
        for (const Snapshot& trained : copier_.train(repeats, onProgress)) {
            members_.push_back(
                {.model = trained.model, .status = trained.status, .problem = trained.problem});
        }
    }

    EnsembleOptions options_;
    CopyTrainer copier_;
    Seed seed_;
    TrainingSetPtr data_;
    std::vector<Snapshot> members_;
};

}  // namespace

std::unique_ptr<Trainer> EnsembleOptions::trainCopies(CopyTrainer copier, TrainingSetPtr data,
                                                      Seed weights) const {
    return std::make_unique<EnsembleTrainer>(*this, std::move(copier), std::move(data), weights);
}

}  // namespace plab
