#pragma once

#include "core/base/random.h"
#include "core/base/setting.h"
#include "core/networks/trainer.h"
#include "core/networks/wrappers/wrapper.h"

namespace plab {

// What the rest of the program asks of a kind of network. Its options answer, as members with these names:
//
//     static constexpr FamilyName name;
//     static Settings<Options> settings();
//     std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed weights) const;
//
// and, where the family has something to say, any of the optional ones that `Family` lists.

/// The headings under which the window lists the kinds. A wrapper has its own, whatever its name says.
enum class FamilyGroup : std::uint8_t { OfPaper, Conventional, Wrappers, Own };

/// Which of the settings that only a network itself knows are wanted. A script tells of those that the
/// document does not set only once it has run.
enum class OwnSettings : std::uint8_t { Written, All };

struct FamilyName {
    const char* kind;  ///< In documents
    const char* label;
    const char* description;
    bool usesSeed = false;  ///< Whether its training draws random numbers
    FamilyGroup group = FamilyGroup::Conventional;
};

struct TrainingSizes {
    double samples;
    double inputs;
    double outputs;
};

/// What default settings need to know of a table.
struct TableTraits {
    double rows;  ///< To train on
    double inputs;
    double classes;
    double strongestCorrelation;  ///< Between two inputs
    bool hasCategories;
};

/// What a training set asks of a network at N inputs.
struct MeanTargets {
    Matrix means;  ///< Outputs × N; NaN where it asks nothing
    Matrix codes;  ///< The targets of each label, which take two values for an output. Empty if a target is
                   ///< its mean.
};

/// What a network keeps as a sweep makes the training set grow.
enum class TrainingLength : std::uint8_t { AsSet, Passes, Presentations };

}  // namespace plab
