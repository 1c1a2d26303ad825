#include "ui/render/header_layout.h"

#include "ui/style/theme.h"

#include <algorithm>

namespace plab {

Header layOutHeader(const Panel& panel, Interval across, const QStringList& titles, QSize legend) {
    constexpr TextLook titleLook{.size = 13, .isBold = true};
    constexpr TextLook noteLook{.ink = {Ink::Role::Muted}};
    constexpr double line = 16;
    const TextLook look = shrunkToFit(toQt(panel.title), across.length(), titleLook, 11);
    const PlacedText title = textAt(shortened(toQt(panel.title), across.length(), look, titles),
                                    {across.low, line / 2}, Qt::AlignLeft, look);
    Header header{.legendAt = {across.low, 0}};
    Interval free{panel.title.empty() ? across.low : title.box.right() + 10, across.high};
    if (legend.isEmpty()) {
        header.legendAt.setY(panel.title.empty() && panel.note.empty() ? 0 : line);
    } else if (legend.height() <= line && across.high - legend.width() >= free.low) {
        header.legendAt = {across.high - legend.width(), 1};
        free.high = header.legendAt.x() - 12;
    } else if (panel.title.empty()) {
        free.high = free.low;
    } else {
        header.legendAt.setY(line + 1);
    }
    header.height = std::max(header.legendAt.y() + legend.height() + 10, panel.y.isSymbol ? 26.0 : 0);

    std::string note = panel.note;
    while (noteLook.widthOf(toQt(note)) > free.length() && note.find("; ") != std::string::npos) {
        note.erase(note.rfind("; "));  // Whole clauses go before any word is cut
    }
    if (!note.empty() && free.length() > std::min(noteLook.widthOf(toQt(note)), 150.0)) {
        header.texts.push_back(textAt(shortened(toQt(note), free.length(), noteLook), {free.low, line / 2},
                                      Qt::AlignLeft, noteLook));
    }
    if (!panel.title.empty()) {
        header.texts.push_back(title);
    }
    return header;
}

}  // namespace plab
