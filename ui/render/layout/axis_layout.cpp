#include "ui/render/layout/axis_layout.h"

#include <cmath>

#include <QFontMetricsF>

#include "ui/render/layout/ticks.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr TextLook axisLook{.ink = {Ink::Role::Text, 0, 0.82}};
constexpr TextLook barLook{.size = 11, .ink = axisLook.ink};
constexpr double titleLine = 14;
constexpr double tickGap = 6;
constexpr double barGap = 10;
constexpr double barWidth = 12;

QStringList labelsOf(const std::vector<Tick>& ticks) {
    QStringList labels;
    std::ranges::transform(ticks, std::back_inserter(labels),
                           [](const Tick& tick) { return toQt(tick.label); });
    return labels;
}

double widestOf(const std::vector<Tick>& ticks, const TextLook& look) {
    double widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, look.widthOf(toQt(tick.label)));
    }
    return std::ceil(widest);
}

std::vector<Tick> ticksInView(const Axis& axis, double pixels, double spacing) {
    std::vector<Tick> ticks = ticksFor(axis, std::max(pixels, 1.0), spacing);
    std::erase_if(ticks, [&axis](const Tick& tick) {
        return tick.label.empty() || !axis.range.padded(1e-6).contains(tick.value);
    });
    return ticks;
}

double closestOf(const std::vector<Tick>& ticks, const Scale& scale) {
    double closest = infinity;
    for (std::size_t i = 1; i < ticks.size(); ++i) {
        closest =
            std::min(closest, std::abs(scale.toPixel(ticks[i].value) - scale.toPixel(ticks[i - 1].value)));
    }
    return closest;
}

/// Adds every text, or every second or third, as it takes for them to stand `apart`.
void addThinned(const std::vector<PlacedText>& texts, double apart, PanelFrame& frame) {
    const auto isClear = [&](std::size_t stride) {
        for (std::size_t i = stride; i < texts.size(); i += stride) {
            if (texts[i].box.adjusted(-apart, 0.01, apart, -0.01).intersects(texts[i - stride].box)) {
                return false;
            }
        }
        return true;
    };
    std::size_t stride = 1;
    while (!isClear(stride)) {
        ++stride;
    }
    for (std::size_t i = 0; i < texts.size(); i += stride) {
        frame.texts.push_back(texts[i]);
    }
}

void addSideTicks(const std::vector<Tick>& ticks, const Scale& scale, double x, Qt::AlignmentFlag anchor,
                  TextLook look, PanelFrame& frame) {
    look.size =
        static_cast<int>(std::clamp<double>(closestOf(ticks, scale), smallestTextSize + 1, look.size));
    std::vector<PlacedText> texts;
    for (const Tick& tick : ticks) {
        texts.push_back(textAt(toQt(tick.label), {x, scale.toPixel(tick.value)}, anchor, look));
    }
    addThinned(texts, 0, frame);
}

/// The lines of a title, each centred on `middle` as far as `room` allows, with its box lying along x.
std::vector<PlacedText> titleLines(const QStringList& lines, double middle, Interval room, TextLook look) {
    for (const QString& line : lines) {
        look = shrunkToFit(line, room.length(), look, 10);
    }
    std::vector<PlacedText> texts;
    for (const QString& line : lines) {
        // The end of a title is kept, since it holds the unit.
        const QString text =
            look.widthOf(line) <= room.length()
                ? line
                : QFontMetricsF(look.font()).elidedText(line, Qt::ElideMiddle, room.length());
        const double half = look.widthOf(text) / 2;
        const double at = std::max(room.low + half, std::min(middle, room.high - half));
        texts.push_back(
            textAt(text, {at, titleLine * static_cast<double>(texts.size())}, Qt::AlignHCenter, look));
    }
    return texts;
}

void addTurned(std::vector<PlacedText> lines, double x, PanelFrame& frame) {
    for (PlacedText& line : lines) {
        line.box = QRectF(line.box.top() + x, line.box.left(), line.box.height(), line.box.width());
        line.isTurned = true;
        frame.texts.push_back(line);
    }
}

std::vector<Tick> bottomTicks(const Axis& axis, double pixels) {
    const double least = std::clamp(pixels / 7, 30.0, 64.0);
    return ticksInView(axis, pixels,
                       std::max(least, widestOf(ticksInView(axis, pixels, least), axisLook) + 16));
}

void addBottomTicks(Interval across, PanelFrame& frame) {
    const QStringList labels = labelsOf(frame.xTicks);
    // Words are shortened, since each says something of its own. Numbers are thinned.
    const bool areWords =
        std::ranges::any_of(labels, [](const QString& label) { return label.front().isLetter(); });
    const double closest = closestOf(frame.xTicks, frame.x) * (labels.value(0) == "A" ? 1.7 : 1);
    const double room = std::min(across.length(), areWords ? std::max(closest - 8, 36.0) : infinity);
    std::vector<PlacedText> texts;
    for (const Tick& tick : frame.xTicks) {
        PlacedText& text = texts.emplace_back(
            textAt(shortened(toQt(tick.label), room, axisLook, labels),
                   {frame.x.toPixel(tick.value), frame.area.bottom() + 12.5}, Qt::AlignHCenter, axisLook));
        text.box.moveLeft(std::max(across.low, std::min(text.box.left(), across.high - text.box.width())));
    }
    addThinned(texts, 4, frame);
}

QStringList bottomTitle(const Axis& axis, Interval across) {
    return axis.isSymbol ? QStringList() : wrapped(toQt(axis.title), across.length(), axisLook);
}

std::vector<Tick> barTicks(const ColourBar& bar) {
    return ticksInView(bar.axis, 100, 22);
}

}  // namespace

double LeftAxis::margin() const {
    return 4 + titleLine * static_cast<double>(titleLines) + (titleLines > 0 ? 4 : 0) + tickWidth + tickGap;
}

LeftAxis planLeftAxis(const Axis& axis, double height, double titleRoom, double cellWidth) {
    LeftAxis plan{ticksInView(axis, height, height < 150 ? 26 : 34)};
    const QStringList labels = labelsOf(plan.ticks);
    for (Tick& tick : plan.ticks) {
        tick.label = shortened(toQt(tick.label), std::clamp(cellWidth / 5.5, 64.0, 200.0), axisLook, labels)
                         .toStdString();
    }
    plan.tickWidth = std::max(14.0, widestOf(plan.ticks, axisLook));
    plan.titleLines = axis.isSymbol ? 0 : wrapped(toQt(axis.title), titleRoom, axisLook).size();
    return plan;
}

void placeLeftAxis(const Axis& axis, const LeftAxis& plan, Interval titleRoom, PanelFrame& frame) {
    const QRectF area = frame.area;
    frame.yTicks = plan.ticks;
    addSideTicks(plan.ticks, frame.y, area.left() - tickGap, Qt::AlignRight, axisLook, frame);
    if (axis.isSymbol) {
        frame.texts.push_back(
            textAt(toQt(axis.title), area.topLeft() - QPointF(tickGap, 13), Qt::AlignRight, {}));
    } else if (plan.titleLines > 0) {
        const QStringList lines =
            wrapped(toQt(axis.title), plan.titleLines > 1 ? titleRoom.length() : infinity, axisLook);
        const double last = area.left() - tickGap - plan.tickWidth - 4 - titleLine / 2;
        addTurned(titleLines(lines, area.center().y(), titleRoom, axisLook),
                  last - titleLine * static_cast<double>(lines.size() - 1), frame);
    }
}

double bottomMargin(const Axis& axis, Interval across) {
    const auto lines = static_cast<double>(bottomTitle(axis, across).size());
    return 22 + titleLine * lines + (lines > 0 ? 3 : 0);
}

void placeBottomAxis(const Axis& axis, Interval across, PanelFrame& frame) {
    frame.xTicks = bottomTicks(axis, frame.area.width());
    if (!frame.labelsX) {
        return;
    }
    addBottomTicks(across, frame);
    if (axis.isSymbol) {
        frame.texts.push_back(
            textAt(toQt(axis.title), frame.area.bottomRight() + QPointF(3, 0), Qt::AlignLeft, {}));
    }
    for (PlacedText& line :
         titleLines(bottomTitle(axis, across), frame.area.center().x(), across, axisLook)) {
        line.box.translate(0, frame.area.bottom() + 29);
        frame.texts.push_back(line);
    }
}

double barMargin(const ColourBar& bar) {
    return bar.strips.empty() ? 0
                              : barGap + barWidth + widestOf(barTicks(bar), barLook) +
                                    (bar.axis.title.empty() ? 0 : titleLine + 2) - 6;
}

void placeBar(const Panel& panel, PanelFrame& frame) {
    if (panel.bar.strips.empty() || panel.bar.onlyTakesRoom) {
        return;
    }
    const QRectF area = frame.area;
    frame.bar = {area.right() + barGap, area.top(), barWidth, area.height() - (panel.x.isSymbol ? 13 : 0)};
    const std::vector<Tick> ticks = barTicks(panel.bar);
    const double left = frame.bar.right() + 4;
    addSideTicks(ticks, {panel.bar.axis.range, false, {frame.bar.bottom(), frame.bar.top()}}, left,
                 Qt::AlignLeft, barLook, frame);
    if (!panel.bar.axis.title.empty()) {
        addTurned(titleLines({toQt(panel.bar.axis.title)}, frame.bar.center().y(),
                             {frame.bar.top(), frame.bar.bottom()}, barLook),
                  left + widestOf(ticks, barLook) + 2 + titleLine / 2, frame);
    }
}

}  // namespace plab
