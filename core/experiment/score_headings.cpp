#include "core/experiment/score_headings.h"

#include "core/experiment/source/source.h"

namespace plab {

std::string scoreHeading(const ScoreInfo& info, const Experiment& experiment) {
    const DecisionSettings& decision = experiment.decision;
    std::string heading =
        info.isOfPositive ? info.heading + " for " + positiveName(experiment) : info.heading;
    if (info.member == &Scores::risk && decision.rejectCost) {
        return heading + " with rejections";
    }
    const bool rejects = decision.rejectCost || decision.rejectBelow > 0;
    return rejects && info.ignoresRejection() ? heading + ", none rejected" : heading;
}

bool isComputed(const ScoreInfo& info, const Experiment& experiment) {
    const bool needsOneOfM =
        (info.needsSets() || info.needsMembers()) && info.member != &Scores::bandCoverage;
    return (!needsOneOfM || isOneOfM(experiment)) && (!info.needsTruth() || hasTruePosteriors(experiment)) &&
           (!info.needsDraws || experiment.draws.count > 1) &&
           (!info.needsWords() || !experiment.words.empty()) &&
           (!info.needsSets() || experiment.decision.coverage) &&
           (!info.needsMembers() || hasMemberSpread(experiment));
}

}  // namespace plab
