#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include <boost/random/mersenne_twister.hpp>

namespace plab {

/// What a random stream is for. Streams of different purposes are independent, so changing one
/// part of an experiment never disturbs the random numbers of another.
enum class Purpose : std::uint8_t {
    Samples,
    InitialWeights,
    Shuffling,
    LabelNoise,
    HeldOut,
    Test,
    Split,
    Truth,
    Bootstrap,
    Coverage,
    Members
};

/// Names a family of streams: the document's seed, and how often the user has asked for new numbers.
struct Seed {
    std::uint32_t seed = 0;
    std::uint32_t draw = 0;
    bool operator==(const Seed&) const = default;
};

/// Random numbers that are the same under every standard library, unlike those of `std::` distributions.
class RandomStream {
public:
    RandomStream(Seed seed, Purpose purpose, std::uint32_t member = 0) {
        std::seed_seq sequence{seed.seed, seed.draw, static_cast<std::uint32_t>(purpose), member};
        engine_.seed(sequence);
    }

    /// Strictly between 0 and 1, and exactly one engine step, so that quantiles of it are finite
    /// and the n-th number is the same whatever the earlier ones were used for.
    double unit() {
        return (static_cast<double>(static_cast<std::int64_t>(engine_() >> 12)) + 0.5) * 0x1p-52;
    }
    double between(double low, double high) { return low + (high - low) * unit(); }
    std::size_t below(std::size_t count) {
        return static_cast<std::int64_t>(unit() * static_cast<double>(static_cast<std::int64_t>(count)));
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    boost::random::mt19937_64 engine_;  ///< The standard's sequence, made faster than libstdc++ makes it
};

}  // namespace plab
