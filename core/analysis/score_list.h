#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plab {

/// A score that does not exist, such as the error among accepted inputs when all are rejected, is empty.
struct Scores {
    std::optional<double> posteriorRms;
    std::optional<double> posteriorRmsTails;
    std::optional<double> sumDeviation;
    std::optional<double> error;
    std::optional<double> rejectRate;
    std::optional<double> acceptedError;
    std::optional<double> risk;
    std::optional<double> squaredError;
    std::optional<double> priorDivergence;
    std::optional<double> ece;
    std::optional<double> logLoss;
    std::optional<double> negativeProportion;
    std::optional<double> biasSquared;  ///< These two need repeated draws
    std::optional<double> variance;
    std::optional<double> auc;  ///< These five are of the positive class against the rest
    std::optional<double> sensitivity;
    std::optional<double> specificity;
    std::optional<double> ppv;
    std::optional<double> npv;
    std::optional<double> posteriorRmsBalanced;
    std::optional<double> wordError;  ///< These two need words
    std::optional<double> wordErrorRaw;
    std::optional<double> topLabelEce;
    std::optional<double> groupingLoss;
    std::optional<double> calibrationLoss;
    std::optional<double> coverage;  ///< These three need prediction sets.
    std::optional<double> setSize;
    std::optional<double> undercovered;
    std::optional<double> aleatoric;  ///< These three need members.
    std::optional<double> epistemic;
    std::optional<double> bandCoverage;

    /// These are the standard errors of each score that is a mean over random points.
    std::vector<std::pair<std::optional<double> Scores::*, double>> standardErrors;

    int blankRows = 0;  ///< Of a table: those for which no raw output is positive
    /// The one input of several that the network sees. Its distances are from the posteriors given that input
    /// alone.
    std::optional<int> onlyInput;
    bool operator==(const Scores&) const = default;
};

/// Returns a note such as "no positive output for 3 rows", or nothing if there are none.
std::string blankRowsNote(const Scores& scores);

/// Returns the Bayes rule's scores for a row that says "best possible". Multiplying raw posteriors is not its
/// way with words.
inline Scores asBestPossible(Scores bayes) {
    bayes.wordErrorRaw = bayes.wordError;
    return bayes;
}

/// Whether a score is larger than any outputs from 0 to 1 could make it, as a GMDH's often are.
bool leavesRange(const Scores& scores);
/// Why, to follow the network's name.
inline constexpr const char* leavesRangeNote = "leaves 0 to 1 far from the data";

/// The one description of a score, for tables, JSON and CSV.
struct ScoreInfo {
    std::string key;
    std::string heading;
    std::string definition;
    std::optional<double> Scores::*member;
    bool isProportion = false;  ///< Shown as a percentage

    bool needsDraws = false;
    bool isOfPositive = false;  ///< It is of one class against the rest.

    bool isBetterHigh() const {
        return isOfPositive || member == &Scores::coverage || member == &Scores::bandCoverage;
    }

    /// Whether it is of decisions, and taken as if none were rejected. The risk is not, once a rejection has
    /// a cost.
    bool ignoresRejection() const {
        return member == &Scores::error || member == &Scores::risk ||
               (isOfPositive && member != &Scores::auc);
    }
    /// Returns words to follow a value that is measured against another truth than the rest of its column.
    std::string qualifier(const Scores& scores) const;

    std::optional<double> standardError(const Scores& scores) const;
    /// Returns the score without digits that its standard error does not support.
    std::string text(const Scores& scores) const;
    /// Whether only outputs far outside 0 to 1 can give so large a value. Its digits then mean little.
    bool isOffScale(const Scores& scores) const;
    /// `text`, or words for a value that is off the scale.
    std::string plainText(const Scores& scores) const {
        return isOffScale(scores) ? "off the scale" : text(scores);
    }
    bool needsWords() const { return member == &Scores::wordError || member == &Scores::wordErrorRaw; }
    bool needsSets() const {
        return member == &Scores::coverage || member == &Scores::setSize || member == &Scores::undercovered;
    }
    bool needsMembers() const {
        return member == &Scores::aleatoric || member == &Scores::epistemic ||
               member == &Scores::bandCoverage;
    }
    bool isDistance() const {
        return member == &Scores::posteriorRms || member == &Scores::posteriorRmsTails ||
               member == &Scores::posteriorRmsBalanced || member == &Scores::biasSquared;
    }
    bool isPartOfExcess() const {
        return member == &Scores::groupingLoss || member == &Scores::calibrationLoss;
    }
    bool needsTruth() const {
        return isDistance() || isPartOfExcess() || member == &Scores::undercovered ||
               member == &Scores::bandCoverage;
    }
};

const std::vector<ScoreInfo>& scoreList();
/// The scores that a single run has.
const std::vector<ScoreInfo>& runScores();
struct ScoreGroup {
    std::string title;
    std::vector<std::string> keys;
};

/// Every score once, by what it judges.
const std::vector<ScoreGroup>& scoreGroups();
/// Throws an InputError if no score has this key.
const ScoreInfo& scoreInfo(const std::string& key);

/// A place in `scoreList()`.
enum class ScoreIndex : std::uint8_t {};

inline ScoreIndex scoreIndex(const std::string& key) {
    return static_cast<ScoreIndex>(&scoreInfo(key) - scoreList().data());
}

}  // namespace plab
