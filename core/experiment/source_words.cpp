#include "core/experiment/source_words.h"

namespace plab {

const SourceWords& wordsFor(const Experiment& experiment) {
    static const SourceWords ofLikelihoods{.earlier = "earlier classes",
                                           .scoredOn = "new data",
                                           .checkedWith = "test sample",
                                           .population = "World",
                                           .samples = "Classes and samples",
                                           .usualMix = "as the priors",
                                           .newData = "New data",
                                           .hideTruth = "Hide truth",
                                           .showTruth = "Reveal",
                                           .noTruth = "The truth is hidden"};
    static const SourceWords ofTable{.earlier = "earlier table",
                                     .scoredOn = "held-out rows",
                                     .checkedWith = "held-out row",
                                     .population = "Held-out rows",
                                     .samples = "Training rows",
                                     .usualMix = "as in the table",
                                     .newData = "New split",
                                     .hideTruth = "Hide observed",
                                     .showTruth = "Show observed",
                                     .noTruth = "Off: a table has no known truth"};
    return experiment.table ? ofTable : ofLikelihoods;
}

}  // namespace plab
