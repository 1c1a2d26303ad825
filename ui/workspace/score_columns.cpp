#include "ui/workspace/score_columns.h"

#include <numeric>

#include "core/experiment/score_headings.h"
#include "ui/render/layout/texts.h"
#include "ui/style/theme.h"

namespace plab {

void ScoreColumns::follow(const View& view) {
    for (const ScoreInfo& info : scoreList()) {
        headings_[info.key] = toQt(scoreHeading(info, view.scene.experiment));
    }
    hasQualifiers_ = std::ranges::any_of(view.scores.networks,
                                         [](const Scores& own) { return own.onlyInput.has_value(); });
}

QStringList ScoreColumns::headingLines(const ScoreInfo& info, double width) const {
    const QString plain = toQt(info.heading);
    const auto worded = headings_.find(info.key);
    if (worded == headings_.end() || worded->second == plain) {
        return wrapped(plain, width, {});
    }
    if (!info.isOfPositive && std::isinf(width)) {
        return {worded->second};
    }
    // What the score counts goes on the second line, and the class on the first if that is taken.
    constexpr double longest = 150;
    const qsizetype cut =
        worded->second.endsWith(", none rejected") ? worded->second.lastIndexOf(", ") + 1 : plain.size();
    return {shortened(worded->second.left(cut), longest, {}),
            shortened(worded->second.mid(cut + 1), longest, {})};
}

std::vector<int> ScoreColumns::widthsWanted(int nameWidth, double headingWidth) const {
    constexpr TextLook look;
    std::vector<int> widths{nameWidth};
    for (const ScoreInfo* info : scores_) {
        const QStringList lines = headingLines(*info, headingWidth);
        const int heading = qRound(std::max(look.widthOf(lines.front()), look.widthOf(lines.back())));
        int numbers = info->member == &Scores::posteriorRmsTails
                          ? 92
                          : 58 + (info->needsDraws || info->isPartOfExcess() ? 12 : 0);
        if (hasQualifiers_ && info->isDistance()) {
            numbers = 150;
        }
        widths.push_back(scaled(std::max(numbers, heading + 14)));
    }
    return widths;
}

std::vector<int> ScoreColumns::sharedOut(std::vector<int> widths, const Room& room) const {
    const auto spare = [&] { return std::max(0, room.width - std::reduce(widths.begin(), widths.end())); };

    // Long names may have a part of the room that the numbers leave, and so may the bars.
    widths[0] = std::clamp(room.longestName + scaled(12), widths[0], widths[0] + spare() / 2);
    const int forBar =
        spare() * (room.hasStatus ? 3 : 4) / 4 / std::max(1, static_cast<int>(widths.size()) - 1);
    std::transform(widths.begin() + 1, widths.end(), widths.begin() + 1,
                   [&](int own) { return std::clamp(scaled(124), own, own + forBar); });
    for (int widest = scaled(160);
         std::reduce(widths.begin(), widths.end()) > room.width && widest > scaled(58); --widest) {
        std::transform(widths.begin() + 1, widths.end(), widths.begin() + 1,
                       [widest](int own) { return std::min(own, widest); });
        widths[0] = std::min(widths[0], widest + scaled(30));
    }
    return widths;
}

}  // namespace plab
