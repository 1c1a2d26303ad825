#include "ui/render/layout/header_layout.h"

#include "ui/style/theme.h"

#include <algorithm>

namespace plab {
namespace {

constexpr double headerLine = 16;

/// A title is set in smaller letters if it is too wide, then in two lines, and failing that cut short.
std::vector<PlacedText> placeTitle(const QString& title, Interval across, const QStringList& titles) {
    constexpr TextLook titleLook{.size = 13, .isBold = true};
    const TextLook look = shrunkToFit(title, across.length(), titleLook, 11);
    QStringList lines = wrapped(title, across.length(), look);
    if (std::ranges::any_of(lines,
                            [&](const QString& text) { return look.widthOf(text) > across.length(); })) {
        lines = {shortened(title, across.length(), look, titles)};
    }
    std::vector<PlacedText> placed;
    for (double middle = headerLine / 2; const QString& text : lines) {
        placed.push_back(textAt(text, {across.low, middle}, Qt::AlignLeft, look));
        middle += look.size + 2;
    }
    return placed;
}

}  // namespace

Header layOutHeader(const Panel& panel, Interval across, const QStringList& titles, QSize legend) {
    constexpr TextLook noteLook{.ink = {Ink::Role::Muted}};
    const std::vector<PlacedText> title = placeTitle(toQt(panel.title), across, titles);
    const double belowTitle = headerLine + (title.size() > 1 ? title[1].box.top() - title[0].box.top() : 0);
    Header header{.legendAt = {across.low, 0}};
    Interval free{title.empty() ? across.low : title[0].box.right() + 10, across.high};
    if (title.size() > 1) {
        free.high = free.low;
    }
    if (legend.isEmpty()) {
        header.legendAt.setY(title.empty() && panel.note.empty() ? 0 : belowTitle);
    } else if (legend.height() <= headerLine && free.length() >= legend.width()) {
        header.legendAt = {across.high - legend.width(), 1};
        free.high = header.legendAt.x() - 12;
    } else if (title.empty()) {
        free.high = free.low;
    } else {
        header.legendAt.setY(belowTitle + 1);
    }
    header.height = std::max(header.legendAt.y() + legend.height() + 10, panel.y.isSymbol ? 26.0 : 0);

    std::string note = panel.note;
    while (noteLook.widthOf(toQt(note)) > free.length() && note.find("; ") != std::string::npos) {
        note.erase(note.rfind("; "));  // Whole clauses go, and no word is cut
    }
    if (!note.empty() && free.length() >= noteLook.widthOf(toQt(note))) {
        header.texts.push_back(textAt(toQt(note), {free.low, headerLine / 2}, Qt::AlignLeft, noteLook));
    }
    header.texts.insert(header.texts.end(), title.begin(), title.end());
    return header;
}

}  // namespace plab
