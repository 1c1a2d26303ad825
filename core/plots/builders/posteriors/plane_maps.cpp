#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/map_maker.h"
#include "core/plots/builders/posteriors/plane_plots.h"

namespace plab {
namespace {

constexpr std::size_t mostMapsInRow = 4;

const char* idOf(MapKind kind) {
    constexpr std::array ids{"posteriors", "difference", "sum", "decision-map"};
    return ids.at(static_cast<std::size_t>(kind));
}

/// The kind that the view asks for, if it can be shown.
MapKind viewedKind(const PlotContext& context) {
    const MapKind wanted = context.view().map;
    const bool isOff = (wanted == MapKind::Difference && !context.showsTruth()) ||
                       (wanted == MapKind::Decisions && !isOneOfM(context.experiment()));
    return isOff ? MapKind::Outputs : wanted;
}

void explainGrey(Panel& panel, const PlotContext& context, MapKind kind) {
    if ((kind == MapKind::Outputs || kind == MapKind::Decisions) && isOneOfM(context.experiment()) &&
        decisionRule(context.experiment()).rejects()) {
        panel.legend.push_back({"Rejected", {{Ink::Role::Rejected}, 7}});
    }
}

/// Appends the maps in rows of equal length, which share one colour bar.
void addMapRows(const PlotContext& context, std::vector<Panel>& panels, std::vector<Panel> maps, MapKind kind,
                std::size_t mostInRow) {
    layOutMaps(maps, colourBar(context, kind), mostInRow);
    for (Panel& map : maps) {
        map.id = idOf(kind);
        panels.push_back(std::move(map));
    }
}

/// A network keeps its place until it is trained, so that the layout holds still.
std::vector<Panel> networkMaps(const PlotContext& context, const MapMaker& maker, MapKind kind) {
    std::vector<Panel> maps;
    for (int i = 0; const NetworkSpec& spec : context.experiment().networks) {
        const auto network = std::ranges::find(context.networks(), i++, &ShownNetwork::index);
        if (spec.shown) {
            maps.push_back(network == context.networks().end() ? context.planePanel(spec.name)
                                                               : maker.networkMap(*network, kind));
            if (const NetworkState& state = context.scene().networks[i - 1];
                state.trained && !state.hasOutputs()) {
                maps.back().note =
                    state.trained->snapshot.statusNow() == Status::Untrusted ? "paused" : "not scored";
            }
        }
    }
    return maps;
}

/// Returns the map of the chosen network, or without one, of the truth.
Panel singleMap(PlotContext& context, const ShownNetwork* network, MapKind kind) {
    const MapMaker maker(context);
    if (network == nullptr && kind != MapKind::Decisions) {
        kind = MapKind::Outputs;
    }
    Panel panel = network != nullptr ? maker.networkMap(*network, kind) : maker.truthMap(kind);
    panel.bar = colourBar(context, kind);
    const bool isOfClasses = kind == MapKind::Outputs || kind == MapKind::Decisions;
    if (isOfClasses) {
        context.addClassLegend(panel);
    }
    explainGrey(panel, context, kind);
    if (isOneOfM(context.experiment()) && context.showsTruth()) {
        panel.legend.push_back({"Bayes boundary", bayesStroke});
    }
    if (isOfClasses && isOneOfM(context.experiment()) && network != nullptr &&
        shownSpread(context) == nullptr) {
        panel.legend.push_back({"Its boundary", network->stroke()});
    }
    return panel;
}

}  // namespace

void layOutMaps(std::vector<Panel>& maps, ColourBar bar, std::size_t mostInRow) {
    const auto unlabel = [](Axis& axis) {
        const std::optional<int> input = axis.input;
        axis = blankAxis(axis.range);
        axis.input = input;
    };
    const std::size_t rows = (maps.size() + mostInRow - 1) / mostInRow;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const std::size_t columns = (maps.size() + rows - 1) / rows;
        maps[i].besidePrevious = i % columns != 0;
        if (maps[i].besidePrevious) {
            unlabel(maps[i].y);
        }
        if (i + columns < maps.size()) {
            unlabel(maps[i].x);
        }
        if ((i + 1) % columns == 0 || i + 1 == maps.size()) {
            maps[i].bar = bar;
            bar.onlyTakesRoom = true;
        }
    }
}

std::vector<Panel> planeMaps(PlotContext& context, MapKind kind) {
    const MapMaker maker(context);
    std::vector<Panel> maps = networkMaps(context, maker, kind);
    if ((kind == MapKind::Outputs && context.view().truth) || maps.empty()) {
        maps.insert(maps.begin(), maker.truthMap());
        context.addClassLegend(maps.front());
    }
    explainGrey(maps.front(), context, kind);
    if (context.showsTruth() && isOneOfM(context.experiment())) {
        maps.front().legend.push_back({"Bayes boundary", bayesStroke});
    }
    maps.front().sharesLegend = true;
    std::vector<Panel> panels;
    addMapRows(context, panels, std::move(maps), kind, 3);
    return panels;
}

Panel chosenMap(PlotContext& context) {
    Panel panel = singleMap(context, context.chosen(), viewedKind(context));
    panel.id = "map";
    return panel;
}

Panel trueMap(PlotContext& context) {
    Panel panel = singleMap(context, nullptr, MapKind::Outputs);
    panel.id = "true-map";
    return panel;
}

Panel decisionMap(PlotContext& context) {
    Panel panel = isOneOfM(context.experiment())
                      ? singleMap(context, context.chosen(), MapKind::Decisions)
                      : messagePanel("Decisions", "Off: it needs one output for each class");
    panel.id = "decision-map";
    return panel;
}

std::vector<Panel> planeOverview(PlotContext& context) {
    const MapMaker maker(context);
    const MapKind kind = viewedKind(context);
    std::vector<Panel> panels{planeDataPlot(context), maker.truthMap(), posteriorsPlot(context)};
    panels[1].id = "posteriors";
    panels[2].id = "slice";
    panels[1].besidePrevious = true;
    std::vector<Panel> maps = networkMaps(context, maker, kind);
    if (!maps.empty()) {
        explainGrey(maps.back(), context, kind);
    }
    if (maps.size() == 1) {  // Alone in its row, it could not fill it
        panels[2].weight = 1;
        addMapRows(context, panels, std::move(maps), kind, mostMapsInRow);
        panels.back().besidePrevious = true;
        return panels;
    }
    panels[2].width = 1.3;
    panels[2].besidePrevious = true;
    panels[0].weight = maps.size() == 2 ? 0.9 : 1.1;
    addMapRows(context, panels, std::move(maps), kind, mostMapsInRow);
    return panels;
}

}  // namespace plab
