#pragma once

namespace plab {

/// The words that differ between known likelihoods and a table.
struct SourcePhrases {
    const char* earlier;      ///< What a pin was made with, if that has changed
    const char* scoredOn;     ///< After "on"
    const char* checkedWith;  ///< One of the points of a finite check
    const char* population;   ///< Whose priors are estimated
    const char* samples;      ///< The title of their scatter
    const char* usualMix;     ///< Of the classes in the training set
    const char* newData;
    const char* hideTruth;
    const char* showTruth;
    const char* cost;     ///< The title of its plot
    const char* noTruth;  ///< Why a plot that needs it is off
};

}  // namespace plab
