#pragma once

#include <array>
#include <cstdint>

namespace plab {

/// How the numbers that a model wrote stand for probabilities.
enum class OutputScale : std::uint8_t { Probability, Logit, Percent };

/// Returns the word that a document has for the scale.
inline const char* scaleKey(OutputScale scale) {
    return std::array{"probability", "logit", "percent"}.at(static_cast<std::size_t>(scale));
}

/// Returns what a sentence calls numbers on the scale.
inline const char* scaleNoun(OutputScale scale) {
    return std::array{"probabilities", "logits", "percentages"}.at(static_cast<std::size_t>(scale));
}

}  // namespace plab
