#include "core/live/draws.h"

#include "core/base/machine.h"
#include "core/live/ordered_pool.h"
#include "core/networks/wrappers/combining.h"
#include "core/runs/memory.h"
#include "core/runs/repeats.h"

#include <algorithm>
#include <map>

namespace plab {

namespace {

/// Some networks of some draws, for one thread.
struct DrawTask {
    std::size_t first = 0;
    std::vector<RepeatSource> sources;
    std::vector<int> networks;
};

struct DrawPart {
    std::size_t draw = 0;
    int network = 0;
    DrawnNetwork drawn;
    SpreadBuilder::Outputs outputs;
};

/// Each block of draws gets a task for each network that trains in lanes, and then one for the rest of each
/// draw. So the first draws are whole early.
std::vector<DrawTask> drawTasks(const Experiment& experiment, const DrawStore* store) {
    std::vector<int> inLanes;
    std::vector<int> alone;
    for (int i = 0; const NetworkSpec& network : experiment.networks) {
        if (!isDerived(network)) {
            (lanesFor(experiment, network) > 1 ? inLanes : alone).push_back(i);
        }
        ++i;
    }
    std::vector<DrawTask> tasks;
    const std::size_t count = experiment.draws.count;
    const std::size_t atOnce = repeatsAtOnce(experiment);
    for (std::size_t first = 0; first < count; first += atOnce) {
        std::vector<RepeatSource> block;
        for (std::size_t draw = first; draw < std::min(count, first + atOnce); ++draw) {
            block.emplace_back(experiment, draw, store != nullptr ? store->numbers(draw) : nullptr);
        }
        for (const int network : inLanes) {
            tasks.push_back({first, block, {network}});
        }
        for (std::size_t i = 0; i < block.size() && !alone.empty(); ++i) {
            tasks.push_back({first + i, {block[i]}, alone});
        }
    }
    return tasks;
}

/// The task is used up, which frees its training sets.
std::vector<DrawPart> partsOf(DrawTask task, const DrawStore* store, const SpreadBuilder& builder,
                              const ProgressCallback& onProgress) {
    std::vector<DrawPart> parts;
    for (const int network : task.networks) {
        DrawStore::Draws drawn(task.sources.size());
        if (store != nullptr) {
            std::copy_n(&store->kept(network)[task.first], drawn.size(), drawn.begin());
        }
        if (!std::ranges::all_of(drawn,
                                 [](const std::optional<DrawnNetwork>& one) { return one.has_value(); })) {
            std::ranges::transform(trainRepeats(task.sources, network, onProgress), drawn.begin(),
                                   [](const TrainedNetworkPtr& trained) {
                                       return DrawnNetwork{trained->snapshot, trained->data->priors};
                                   });
        }
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            onProgress(0);
            parts.push_back({task.first + i, network, *drawn[i],
                             builder.outputsOf(network, *drawn[i], task.sources[i].experiment)});
        }
    }
    return parts;
}

/// Puts the parts of each draw together, and gives the builder those that are whole, in order.
class DrawCollector {
public:
    DrawCollector(const Experiment& experiment, SpreadBuilder& builder)
        : experiment_(experiment),
          builder_(builder),
          trained_(std::ranges::count_if(experiment.networks,
                                         [](const NetworkSpec& network) { return !isDerived(network); })) {}

    void take(const DrawPart& part) {
        waiting_[part.draw].emplace(part.network, part);
        while (waiting_[builder_.count()].size() == trained_) {
            Parts parts = std::move(waiting_.extract(builder_.count()).mapped());
            std::vector<SpreadBuilder::Outputs> draw;
            for (int i = 0; i < std::ssize(experiment_.networks); ++i) {
                draw.push_back(partFor(i, parts).outputs);
            }
            builder_.add(draw);
        }
    }

private:
    using Parts = std::map<int, DrawPart>;

    /// A derived network is made here, from its members.
    const DrawPart& partFor(int network, Parts& parts) const {
        if (!parts.contains(network)) {
            std::vector<Snapshot> members;
            for (const int member : memberPlaces(experiment_, network)) {
                members.push_back(partFor(member, parts).drawn.snapshot);
            }
            const DrawPart& any = parts.begin()->second;
            const Vector& frequencies = any.drawn.trainingFrequencies;
            const RepeatSource source(experiment_, any.draw);
            const Experiment& own = source.experiment;
            const Derivation derive = derivationOf(trainingSpec(own, network), frequencies,
                                                   [&source] { return source.data->get(); });
            const Snapshot derived = derive(members);
            const DrawnNetwork drawn{derived, frequencies};
            parts[network] = {any.draw, network, drawn, builder_.outputsOf(network, drawn, own)};
        }
        return parts[network];
    }

    const Experiment& experiment_;
    SpreadBuilder& builder_;
    std::size_t trained_;
    std::map<std::size_t, Parts> waiting_;
};

}  // namespace

void DrawStore::prepare(const Experiment& experiment) {
    const std::size_t count = experiment.draws.count;
    if (numbers_.size() != count) {
        numbers_.resize(count);
        std::ranges::generate(numbers_, [count] {
            return std::make_shared<KeptNumbers>(std::min(160e6, memoryLimit() / 25) /
                                                 static_cast<double>(count));
        });
    }
    const auto earlier = std::exchange(networks_, {});
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        TrainingSpec spec = trainingSpec(experiment, i);
        const auto same = std::ranges::find(earlier, spec, &std::pair<TrainingSpec, Draws>::first);
        networks_.emplace_back(std::move(spec), same == earlier.end() ? Draws() : same->second)
            .second.resize(count);
    }
}

void DrawStore::keep(int network, std::size_t draw, const DrawnNetwork& drawn) {
    constexpr std::uint64_t mostParameters = 8'000'000;  // 64 MB
    const std::uint64_t parameters = drawn.snapshot.model->parameterCount();
    if (parameters * networks_.size() * (draw + 1) <= mostParameters) {
        networks_[network].second[draw] = drawn;
    }
}

SpreadPtr computeSpread(const Experiment& experiment, const PlaneChoice& plane, int threads,
                        const ProgressCallback& onProgress, const DrawOptions& options) {
    threads = threadsThatFit(experiment, Workload::Draws, threads);
    if (options.store != nullptr) {
        options.store->prepare(experiment);
    }
    SpreadBuilder builder(experiment, plane, options.truth ? options.truth : truthOf(experiment, onProgress),
                          options.scores);
    DrawCollector collector(experiment, builder);
    std::vector<DrawTask> tasks = drawTasks(experiment, options.store);
    runInOrder(
        tasks.size(), threads,
        [&](std::size_t index, const ProgressCallback& inner) {
            return partsOf(std::move(tasks[index]), options.store, builder, inner);
        },
        [&](std::size_t, const std::vector<DrawPart>& parts) {
            const int before = builder.count();
            for (const DrawPart& part : parts) {
                if (options.store != nullptr) {
                    options.store->keep(part.network, part.draw, part.drawn);
                }
                collector.take(part);
            }
            if (options.onNews && builder.count() > before) {
                options.onNews(builder);
            }
        },
        onProgress);
    return builder.summary();
}

}  // namespace plab
