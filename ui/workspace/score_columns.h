#pragma once

#include <QStringList>

#include "core/live/live_view.h"

namespace plab {

/// The scores that a table shows, how their headings are worded and wrapped, and how wide they are.
class ScoreColumns {
public:
    /// All widths in pixels are multiplied by the scale.
    explicit ScoreColumns(double scale) : scale_(scale) {}

    const std::vector<const ScoreInfo*>& scores() const { return scores_; }
    void setScores(std::vector<const ScoreInfo*> scores) { scores_ = std::move(scores); }
    /// Words the headings as the view's experiment does, and makes room for its numbers.
    void follow(const View& view);

    QStringList headingLines(const ScoreInfo& info, double width) const;
    /// Returns the widths of the names and of each score, with the headings wrapped at this width.
    std::vector<int> widthsWanted(int nameWidth, double headingWidth) const;

    struct Room {
        int width = 0;
        int longestName = 0;
        bool hasStatus = false;  ///< A last column takes what is left.
    };
    /// Where there is too little room, headings and names are cut short, and never the numbers.
    std::vector<int> sharedOut(std::vector<int> widths, const Room& room) const;

private:
    int scaled(int pixels) const { return qRound(pixels * scale_); }

    double scale_;
    std::vector<const ScoreInfo*> scores_;
    std::map<std::string, QString> headings_;  ///< They are listed by the score's key.
    bool hasQualifiers_ = false;
};

}  // namespace plab
