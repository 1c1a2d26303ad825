#include "ui/render/header_layout.h"

#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr TextLook titleLook{.size = 13, .isBold = true};
constexpr TextLook noteLook{.ink = {Ink::Role::Muted}};
constexpr TextLook legendLook{.size = 11};
constexpr double sampleWidth = 24;
constexpr double beforeText = sampleWidth + 5;
constexpr double betweenEntries = 12;
constexpr double headerLine = 16;
constexpr double columnLine = 14;
constexpr int mostLegendLines = 4;

QStringList entriesWithin(const Panel& panel, double width) {
    QStringList whole;
    std::ranges::transform(panel.legend, std::back_inserter(whole),
                           [](const LegendEntry& entry) { return toQt(entry.text); });
    QStringList cut;
    for (const QString& text : whole) {
        cut.append(shortened(text, width - beforeText, legendLook, whole));
    }
    return cut;
}

template <class Owner>
void addEntry(Owner& owner, const QString& text, QPointF leftMiddle) {
    owner.samples.emplace_back(leftMiddle.x(), leftMiddle.y() - 5, sampleWidth, 10);
    owner.texts.push_back(textAt(text, leftMiddle + QPointF(beforeText, 0), Qt::AlignLeft, legendLook));
}

/// The entries in lines, from the top left of `across`.
Header flowed(const QStringList& entries, Interval across) {
    Header legend;
    double x = infinity;
    for (const QString& entry : entries) {
        const double width = beforeText + legendLook.widthOf(entry);
        if (x + width > across.high + 0.5) {
            if (legend.lines == mostLegendLines) {
                break;
            }
            x = across.low;
            ++legend.lines;
        }
        addEntry(legend, entry, {x, (legend.lines - 0.5) * headerLine});
        x += width + betweenEntries;
    }
    return legend;
}

/// Names are shortened only as far as it takes to keep to two lines, or failing that, to show them all.
Header legendAbove(const Panel& panel, Interval across) {
    Header legend;
    for (const int columns : {1, 2, 3, 4}) {
        const double width = (across.length() + betweenEntries) / columns - betweenEntries;
        if (columns > 1 && width < (legend.texts.size() < panel.legend.size() ? 70 : 130)) {
            break;
        }
        legend = flowed(entriesWithin(panel, width), across);
        if (legend.lines <= 2) {
            break;
        }
    }
    return legend;
}

void shift(Header& header, QPointF by) {
    for (PlacedText& text : header.texts) {
        text.box.translate(by);
    }
    for (QRectF& sample : header.samples) {
        sample.translate(by);
    }
}

}  // namespace

double Header::height(const Panel& panel) const {
    return std::max(lines * headerLine + 10, panel.y.isSymbol ? 26.0 : 0);
}

void Header::addTo(PanelFrame& frame, double top) const {
    Header moved = *this;
    shift(moved, {0, top});
    frame.texts = moved.texts;
    frame.samples = moved.samples;
}

Header layOutHeader(const Panel& panel, Interval across, const QStringList& titles, bool hasLegend) {
    Header header = hasLegend ? legendAbove(panel, across) : Header{};
    const TextLook look = shrunkToFit(toQt(panel.title), across.length(), titleLook, 11);
    const PlacedText title = textAt(shortened(toQt(panel.title), across.length(), look, titles),
                                    {across.low, headerLine / 2}, Qt::AlignLeft, look);
    Interval free{panel.title.empty() ? across.low : title.box.right() + 10, across.high};
    if (const double spare = header.lines == 1 ? across.high - header.texts.back().box.right() : -1;
        across.low + spare >= free.low) {
        shift(header, {spare, 0});
        free.high = across.low + spare - betweenEntries;
    } else if (!panel.title.empty() || header.lines == 0) {
        shift(header, {0, headerLine});
        header.lines += panel.title.empty() && panel.note.empty() ? 0 : 1;
    } else {
        free.high = free.low;
    }
    std::string note = panel.note;
    while (noteLook.widthOf(toQt(note)) > free.length() && note.find("; ") != std::string::npos) {
        note.erase(note.rfind("; "));  // Whole clauses go before any word is cut
    }
    if (!note.empty() && free.length() > std::min(noteLook.widthOf(toQt(note)), 150.0)) {
        header.texts.push_back(textAt(shortened(toQt(note), free.length(), noteLook),
                                      {free.low, headerLine / 2}, Qt::AlignLeft, noteLook));
    }
    if (!panel.title.empty()) {
        header.texts.push_back(title);
    }
    return header;
}

QSizeF legendColumnSize(const Panel& panel, double mostWidth) {
    double widest = 0;
    for (const QString& entry : entriesWithin(panel, mostWidth - 8)) {
        widest = std::max(widest, legendLook.widthOf(entry));
    }
    return {std::ceil(beforeText + widest) + 9, columnLine * static_cast<double>(panel.legend.size()) + 4};
}

void placeLegendColumn(const Panel& panel, const QRectF& box, PanelFrame& frame) {
    QPointF at = box.topLeft() + QPointF(4, 2 + columnLine / 2);
    for (const QString& entry : entriesWithin(panel, box.width() - 8)) {
        if (at.y() + columnLine / 2 <= frame.area.bottom()) {
            addEntry(frame, entry, at);
        }
        at.ry() += columnLine;
    }
}

QRectF placeOnPlot(QSizeF size, const QRectF& area, FreeRoom& room) {
    const QRectF corners = area.adjusted(3, 3, -3 - size.width(), -3 - size.height());
    std::vector<QRectF> places;
    for (const double across : {1.0, 0.0, 0.5}) {
        for (const double down : {0.0, 1.0, 0.5, 0.25, 0.75}) {
            places.emplace_back(
                corners.topLeft() + QPointF(across * corners.width(), down * corners.height()), size);
        }
    }
    return std::ranges::min(places, {}, [&room](const QRectF& place) { return room.covered(place); });
}

}  // namespace plab
