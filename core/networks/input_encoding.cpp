#include "core/networks/input_encoding.h"

#include "core/base/progress.h"
#include "core/base/statistics.h"
#include "core/base/text.h"

#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace plab {

double medianOfKnown(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values.empty() ? 0 : Quantiles::of(std::move(values)).median;
}

InputEncoding::InputEncoding(std::vector<InputColumn> columns, const std::vector<int>& seen,
                             const Matrix& trainingInputs)
    : columns_(std::move(columns)), levelCounts_(trainingInputs.rows()) {
    const bool mayHaveGaps = !columns_.empty();
    columns_.resize(trainingInputs.rows());
    for (int input = 0; input < trainingInputs.rows(); ++input) {
        if (columns_[input].isGiven || (!seen.empty() && std::ranges::count(seen, input) == 0)) {
            continue;
        }
        if (columns_[input].isCategory()) {
            addCategory(input, trainingInputs);
        } else {
            features_.push_back(
                {input, {}, mayHaveGaps ? medianOfKnown(toList(trainingInputs.row(input))) : 0});
        }
    }
}

InputEncoding InputEncoding::withSquares(const Matrix& trainingInputs) {
    InputEncoding encoding({}, {}, trainingInputs);
    encoding.addsSquares_ = true;
    for (int input = 0; input < trainingInputs.rows(); ++input) {
        const Array values = trainingInputs.row(input);
        if ((values > values.minCoeff() && values < values.maxCoeff()).any()) {
            encoding.features_.push_back({.input = input, .squaredAbout = values.mean()});
        }
    }
    return encoding;
}

void InputEncoding::addCategory(int input, const Matrix& trainingInputs) {
    std::vector<double>& counts = levelCounts_[input];
    counts.resize(columns_[input].levels.size());
    for (const double value : trainingInputs.row(input)) {
        if (!std::isnan(value)) {
            ++counts[columns_[input].levelAt(value)];
        }
    }
    const double total = std::reduce(counts.begin(), counts.end());
    std::vector<Feature> own;
    for (int level = 0; level < std::ssize(counts); ++level) {
        if (counts[level] > 0) {
            own.push_back({input, level, counts[level] / total});
        }
    }
    own.resize(std::max<std::size_t>(own.size(), 1), {input, 0});
    features_.insert(features_.end(), own.begin() + (own.size() == 2 ? 1 : 0), own.end());
}

bool InputEncoding::wasSeen(int input, double level) const {
    return level >= 0 && level < static_cast<double>(levelCounts_[input].size()) &&
           levelCounts_[input][static_cast<std::size_t>(level)] > 0;
}

Matrix InputEncoding::apply(const Matrix& inputs) const {
    Matrix encoded(std::ssize(features_), inputs.cols());
    for (Index n = 0; n < inputs.cols(); ++n) {
        if (n % 1024 == 0) {
            CancelScope::stopIfCancelled();
        }
        int category = -1;  // The one whose level was last looked up
        double nearest = 0;
        bool isSeen = false;
        for (Index f = 0; const auto& [input, level, fill, squaredAbout] : features_) {
            const double value = inputs(input, n);
            if (level && std::exchange(category, input) != input) {
                // The very ends of an axis belong to its outer levels.
                nearest = std::round(value * (1 - 1e-9));
                isSeen = wasSeen(input, nearest);
            }
            const bool isGap = level ? !isSeen : std::isnan(value);
            const double plain = level ? static_cast<double>(nearest == *level) : value;
            encoded(f, n) = isGap ? fill : plain;
            if (squaredAbout) {
                encoded(f, n) = std::pow(std::min(std::abs(value - *squaredAbout), 1e100), 2);
            }
            ++f;
        }
    }
    return encoded;
}

bool InputEncoding::keepsEveryInput() const {
    return features_.size() == columns_.size() && std::ranges::none_of(columns_, &InputColumn::isCategory);
}

std::string InputEncoding::unseenNote() const {
    std::vector<std::string> unseen;
    for (std::size_t input = 0; input < columns_.size(); ++input) {
        for (std::size_t level = 0; level < levelCounts_[input].size(); ++level) {
            if (levelCounts_[input][level] == 0) {
                unseen.push_back(inQuotes(columns_[input].levels[level]) + " in " + columns_[input].name);
            }
        }
    }
    const std::string more =
        unseen.size() > 1 ? " and " + countText(std::ssize(unseen) - 1, "other level") : "";
    return unseen.empty() ? "" : "never saw " + unseen.front() + more + ", and treats such rows as gaps";
}

Parameters InputEncoding::parameters() const {
    if (addsSquares_) {
        std::vector<Parameters> squares;
        for (const Feature& feature : std::span(features_).subspan(columns_.size())) {
            squares.push_back({{"input", 1.0 * feature.input}, {"about", feature.squaredAbout.value()}});
        }
        return {{"squares", squares}};
    }
    std::vector<double> sources;
    std::vector<Parameters> described;
    for (const Feature& feature : features_) {
        const InputColumn& column = columns_[feature.input];
        sources.push_back(feature.input);
        Parameters& own = described.emplace_back(
            Parameters{{"column", column.name},
                       {"fill", feature.fill},
                       {"level", column.isCategory() ? column.levels[*feature.level] : ""}});
        own.resize(column.isCategory() ? 3 : 2);
    }
    Parameters all{{"inputs", sources}, {"encoding", described}};
    all.resize(columns_.front().name.empty() ? 1 : 2);
    return all;
}

int encodedWidth(const std::vector<InputColumn>& columns) {
    return std::transform_reduce(
        columns.begin(), columns.end(), 0, std::plus(), [](const InputColumn& column) {
            return column.levels.size() > 2 && !column.isGiven ? static_cast<int>(column.levels.size())
                                                               : static_cast<int>(!column.isGiven);
        });
}

}  // namespace plab
