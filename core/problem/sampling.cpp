#include "core/problem/sampling.h"

#include <numeric>

#include "core/problem/density.h"

namespace plab {
namespace {

class MixtureSampler {
public:
    MixtureSampler(const std::vector<Component>& mixture, RandomStream stream)
        : mixture_(mixture), stream_(stream) {
        double total = 0;
        for (const Component& component : mixture) {
            total += component.weight;
            weightUpTo_.push_back(total);
        }
    }

    double next() {
        const auto picked = std::ranges::lower_bound(weightUpTo_, stream_.unit() * weightUpTo_.back());
        return quantile(mixture_[picked - weightUpTo_.begin()].shape, stream_.unit());
    }

private:
    const std::vector<Component>& mixture_;
    RandomStream stream_;
    std::vector<double> weightUpTo_;
};

}  // namespace

std::vector<int> apportion(int total, const std::vector<double>& proportions) {
    const double sum = std::accumulate(proportions.begin(), proportions.end(), 0.0);
    std::vector<int> counts;
    std::vector<double> remainders;
    for (const double proportion : proportions) {
        const double exact = total * (proportion / sum);
        counts.push_back(static_cast<int>(exact));
        remainders.push_back(proportion > 0 ? exact - counts.back() : -1);
    }
    for (int left = total - std::accumulate(counts.begin(), counts.end(), 0); left > 0; --left) {
        const auto largest = std::ranges::max_element(remainders);
        ++counts[largest - remainders.begin()];
        *largest -= 1;
    }
    return counts;
}

TrainingSet drawTrainingSet(const DataSpec& spec, const Checkpoint& checkpoint) {
    const Index classCount = std::ssize(spec.counts);
    Matrix inputs(1, std::accumulate(spec.counts.begin(), spec.counts.end(), 0));
    std::vector<std::uint8_t> labels;
    labels.reserve(inputs.cols());
    for (Index m = 0; m < classCount; ++m) {
        MixtureSampler sampler(spec.likelihoods[m], RandomStream(spec.seed, Purpose::Samples, m));
        for (int n = 0; n < spec.counts[m]; ++n) {
            if (n % 16384 == 0) {
                checkpoint(0);
            }
            inputs(0, std::ssize(labels)) = sampler.next();
            labels.push_back(m);
        }
    }
    return {std::move(inputs), std::move(labels), Matrix::Identity(classCount, classCount)};
}

}  // namespace plab
