#pragma once

#include <memory>

#include "core/networks/knn/neighbours.h"
#include "core/networks/trainer.h"

namespace plab {

/// Finds the nearest samples of a training set exactly, and counts their votes.
class NeighbourSearch {
public:
    virtual ~NeighbourSearch() = default;

    /// The mean target of the k nearest to each standardised point. Samples that tie for the last places
    /// share the votes that are left.
    virtual Matrix meanTargets(const Matrix& points) const = 0;

protected:
    /// Squared distances that differ by less than this share differ by rounding.
    static constexpr double tie = 1e-11;

    NeighbourSearch(TrainingSetPtr set, Index count) : data(std::move(set)), k(count) {}

    /// A sum of votes has a place for each class, or with soft targets, for each output.
    Vector noVotes() const { return Vector::Zero(isSoft() ? data->outputCount() : data->targetCodes.cols()); }
    void addVote(Vector& votes, Index sample) const {
        if (isSoft()) {
            votes += data->softTargets.col(sample);
        } else {
            ++votes[data->labels[sample]];
        }
    }
    Vector meanOf(const Vector& sure, Index sureCount, const Vector& tied, Index tiedCount) const {
        const Vector mean =
            (sure + static_cast<double>(k - sureCount) / static_cast<double>(tiedCount) * tied) /
            static_cast<double>(k);
        return isSoft() ? mean : data->targetCodes * mean;
    }
    /// The neighbours must have been pruned. `order` gives the row of the set that each stands for.
    Vector meanOver(const Neighbours& neighbours, const std::vector<Index>& order) const {
        const std::span found = neighbours.found();
        const double nearer = neighbours.last() * (1 - tie);
        Vector sure = noVotes();
        Vector tied = sure;
        Index sureCount = 0;
        for (const auto& [squaredDistance, sample] : found) {
            addVote(squaredDistance < nearer ? sure : tied, order[sample]);
            sureCount += squaredDistance < nearer ? 1 : 0;
        }
        return meanOf(sure, sureCount, tied, std::ssize(found) - sureCount);
    }
    /// This is the answer for a point that has no distance from anything.
    Vector meanOfAll() const { return data->targetCodes * data->classFrequencies(); }

    TrainingSetPtr data;
    Index k;

private:
    bool isSoft() const { return data->softTargets.size() > 0; }
};

/// This search is for one input. Its time does not grow with k.
std::unique_ptr<NeighbourSearch> searchAlongLine(TrainingSetPtr data, Index k,
                                                 const ProgressCallback& onProgress);

/// This search is for many inputs, where a tree could leave few samples out. None of their standardised
/// values may be beyond `farthestToScan`.
std::unique_ptr<NeighbourSearch> searchByScanning(TrainingSetPtr data, Index k,
                                                  const ProgressCallback& onProgress);
inline constexpr double farthestToScan = 1000;

std::unique_ptr<NeighbourSearch> searchInTree(TrainingSetPtr data, Index k,
                                              const ProgressCallback& onProgress);

}  // namespace plab
