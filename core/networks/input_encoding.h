#pragma once

#include "core/networks/parameters.h"
#include "core/problem/labelled_rows.h"

#include <optional>

namespace plab {

/// Returns the median of the values that are not NaN, or 0 if there are none.
double medianOfKnown(std::vector<double> values);

/// Turns an experiment's inputs into the numbers that one network sees. All that it knows comes from the
/// training rows.
class InputEncoding {
public:
    /// `columns` is empty where all inputs are plain numbers, and `seen` where the network sees them all.
    InputEncoding(std::vector<InputColumn> columns, const std::vector<int>& seen,
                  const Matrix& trainingInputs);

    /// Every input, and then the square of each one's distance from its mean, unless it has only two values.
    static InputEncoding withSquares(const Matrix& trainingInputs);

    /// A gap gets the median. A category becomes a 0 or 1 for each level, or for the second of two. A level
    /// that is missing, or that training never saw, gets each level's proportion.
    Matrix apply(const Matrix& inputs) const;

    /// The input that one of the network's numbers comes from.
    int sourceOf(int feature) const { return features_[feature].input; }
    bool keepsEveryInput() const;
    /// Names the levels that the training rows lack; empty if they have all.
    std::string unseenNote() const;
    Parameters parameters() const;

private:
    struct Feature {
        int input = 0;
        std::optional<int> level;
        double fill = 0;
        std::optional<double> squaredAbout;
    };

    void addCategory(int input, const Matrix& trainingInputs);
    bool wasSeen(int input, double level) const;

    std::vector<InputColumn> columns_;
    std::vector<Feature> features_;
    bool addsSquares_ = false;
    std::vector<std::vector<double>> levelCounts_;  ///< By input; empty unless it is a category that is seen
};

/// How many numbers a network sees of these columns, at most.
int encodedWidth(const std::vector<InputColumn>& columns);

}  // namespace plab
