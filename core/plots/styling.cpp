#include "core/plots/styling.h"

#include "core/plots/assembly.h"
#include "core/plots/grey_marks.h"

namespace plab {
namespace {

PanelStyle styleOf(const Panel& panel, const FigureStyle& style) {
    const auto found = style.panels.find(panel.id);
    return found == style.panels.end() ? PanelStyle{} : found->second;
}

/// Curves and maps are computed over the view's ranges, so those of the inputs are set there.
ViewSettings withInputRanges(ViewSettings view, const Figure& figure, const FigureStyle& style) {
    for (const Panel& panel : figure.panels) {
        const PanelStyle own = styleOf(panel, style);
        if (panel.x.input && own.xRange) {
            view.range = own.xRange;
        }
        if (panel.y.input && own.yRange) {
            view.secondRange = own.yRange;
        }
    }
    return view;
}

void styleAxis(Axis& axis, const std::optional<std::string>& label, const std::optional<Interval>& range) {
    if (axis.isBlank()) {
        return;
    }
    const Interval usual = axis.range;
    if (label) {
        axis.title = *label;
        axis.isSymbol = false;
    }
    if (range && !axis.input) {
        axis.range = *range;
        if (axis.logarithmic && range->low <= 0) {  // It has no 0, so it starts as far down as it did
            axis.range = range->high > usual.low ? Interval{usual.low, range->high} : usual;
        }
    }
}

void leaveOut(Panel& panel, const FigureStyle& style) {
    if (style.hidden.contains(Detail::Titles)) {
        panel.title.clear();
    }
    if (style.hidden.contains(Detail::Notes)) {
        panel.note.clear();
    }
    if (style.hidden.contains(Detail::Grid)) {
        panel.x.grid = panel.y.grid = false;
    }
    if (style.legend == LegendPlace::None) {
        panel.legend.clear();
    }
}

}  // namespace

Figure styledFigure(const std::string& id, FigureSubject subject) {
    const FigureStyle& style = subject.contents.figure;
    subject.isExported = true;
    Figure figure = buildFigure(id, subject);
    if (const ViewSettings view = withInputRanges(subject.contents.view, figure, style);
        view != subject.contents.view) {
        subject.contents.view = view;
        figure = buildFigure(id, subject);
    }
    std::set<std::string> titled;
    for (Panel& panel : figure.panels) {
        const PanelStyle own = styleOf(panel, style);
        leaveOut(panel, style);
        if (own.title && titled.insert(panel.id).second) {
            // The title is that of every network's map, so the note goes on saying whose this is.
            if (panel.overPlane && findNamed(subject.scene.experiment.networks, panel.title)) {
                panel.note = panel.title + (panel.note.empty() ? "" : "; " + panel.note);
            }
            panel.title = *own.title;
        }
        panel.hasEqualScales = panel.hasEqualScales && !own.xRange && !own.yRange;
        styleAxis(panel.x, own.xLabel, own.xRange);
        styleAxis(panel.y, own.yLabel, own.yRange);
        if (style.palette == Palette::Grey) {
            markClasses(panel, subject.scene.experiment);
        }
    }
    figure.fontSize = style.fontSize;
    figure.palette = style.palette;
    figure.legend = style.legend;
    return figure;
}

}  // namespace plab
