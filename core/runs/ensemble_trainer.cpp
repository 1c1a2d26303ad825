#include "core/runs/ensemble_trainer.h"

#include "core/networks/combination/combining.h"
#include "core/runs/training_run.h"

namespace plab {
namespace {

std::int64_t membersAt(int total, int tick) {
    return 1 + (total - 1) * tick / lastTick;
}

/// In the order of the set, which is sorted by class.
TrainingSet bootstrapOf(const TrainingSet& data, RandomStream random) {
    std::vector<Index> rows(data.size());
    std::ranges::generate(rows, [&] { return random.below(rows.size()); });
    std::ranges::sort(rows);
    return data.subset(rows);
}

class EnsembleTrainer final : public Trainer {
public:
    EnsembleTrainer(const TrainingSpec& spec, TrainingSetPtr data)
        : options_(std::get<EnsembleOptions>(spec.options)),
          like_(spec.members.front()),
          seed_(spec.weights),
          data_(std::move(data)) {}

    std::int64_t stepsAt(int tick) const override { return membersAt(options_.members, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        while (std::ssize(members_) < steps) {
            trainMore([&](double) {
                onProgress(static_cast<double>(members_.size()) / static_cast<double>(steps));
            });
        }
        Snapshot state = combinedSnapshot({members_.begin(), members_.begin() + steps},
                                          CombiningRule::Average, data_->priors);
        state.status =
            state.status == Status::Finished && steps < options_.members ? Status::Training : state.status;
        state.progress = countText(steps) + " of " + countText(options_.members, "member");
        state.pace = {"member", std::bind_front(membersAt, options_.members)};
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

    /// As many as go side by side.
    void trainMore(const ProgressCallback& onProgress) {
        const std::size_t count =
            std::min<std::size_t>(lanesFor(like_, data_->size()), options_.members - members_.size());
        std::vector<Repeat> repeats;
        while (repeats.size() < count) {
            repeats.push_back(repeatFor(members_.size() + repeats.size()));
        }
        std::vector<std::optional<Snapshot>> trained(count);
        if (count > 2) {
            trained = familyOf(like_.options).trainSideBySide(like_.options, repeats, onProgress);
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (!trained[i]) {
                like_.weights = repeats[i].seed;
                const std::unique_ptr<Trainer> alone = trainerFor(like_, repeats[i].data);
                trained[i] = alone->advanceTo(alone->stepsAt(lastTick), onProgress);
            }
            members_.push_back({trained[i].value().model, trained[i].value().status});
        }
    }

    EnsembleOptions options_;
    TrainingSpec like_;
    Seed seed_;
    TrainingSetPtr data_;
    std::vector<Snapshot> members_;
};

}  // namespace

std::unique_ptr<Trainer> makeEnsembleTrainer(const TrainingSpec& spec, TrainingSetPtr data) {
    return std::make_unique<EnsembleTrainer>(spec, std::move(data));
}

}  // namespace plab
