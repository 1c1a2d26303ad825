#include "core/base/order.h"
#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/map_maker.h"
#include "core/plots/builders/posteriors/plane_plots.h"

namespace plab {
namespace {

/// The Bayes rule or a network, with its sets.
struct SetMaker {
    std::string name;
    Predictor predictor;
    PredictionSets sets;
    Stroke stroke;
    const ShownNetwork* network = nullptr;

    Ink dimmed(Ink ink) const { return network != nullptr ? network->dimmed(ink) : ink; }
    /// A model from a file has no outputs at another problem's points.
    bool isScored() const { return network == nullptr || network->state->isCurrent(); }
};

std::vector<SetMaker> setMakers(const PlotContext& context) {
    std::vector<SetMaker> makers;
    if (context.showsTruth()) {
        makers.push_back({"Bayes", context.scene().truth->predictor(),
                          context.scene().bayesSets.value_or(PredictionSets()), truthStroke()});
    }
    for (const ShownNetwork& network : context.networks()) {
        makers.push_back({network.name, network.state->predictor(),
                          network.state->sets.value_or(PredictionSets()),
                          network.stroke({Ink::Role::Network, network.line}), &network});
    }
    return makers;
}

/// Each classifier has a row, in which each class has a line of its own.
Panel setStrips(PlotContext& context, const std::vector<SetMaker>& makers) {
    Panel panel = context.inputPanel("Prediction sets", {.grid = false});
    const Index classes = std::ssize(context.experiment().classes);
    for (double row = 0; const SetMaker& maker : makers) {
        panel.y.ticks.push_back({row, maker.name});
        const Interval up{row + 0.42, row - 0.42};
        panel.shades.push_back({"", everywhere, {up.high, up.low}, {Ink::Role::Shade}});
        const Predictor along = context.space().along(maker.predictor);
        const Matrix members = maker.sets.of(maker.predictor(context.inputs()));
        for (int c = 0; c < classes; ++c) {
            const auto holdsClass = [c](const Matrix& all) {
                return asVerdicts(all.row(c).transpose().array() > 0);
            };
            const Decider decide = [&](const Matrix& places) {
                return holdsClass(maker.sets.of(along(places)));
            };
            const Interval line{up.at((c + 1.0) / static_cast<double>(classes)),
                                up.at(c / static_cast<double>(classes))};
            for (const Region& region : regionsOf(decide, context.grid(), holdsClass(members))) {
                if (region.verdict.decided == 1) {
                    panel.boxes.push_back({maker.name + ":" + context.className(c), region.range, line,
                                           maker.dimmed(context.classInk(c).faded(0.85))});
                }
            }
        }
        --row;
    }
    panel.y.range = {0.5 - static_cast<double>(makers.size()), 0.5};
    context.addClassLegend(panel);
    return panel;
}

/// A set of several classes is drawn in stripes of their colours.
Panel setMap(const PlotContext& context, const SetMaker& maker, const Matrix& outputs) {
    const Matrix members = maker.sets.of(outputs);
    const Array sizes = outputs.colwise().sum().array().isNaN().select(gap, members.colwise().sum());
    Panel panel = valueMap(context, maker.name, maker.name + ":set size", sizes,
                           [](double) { return Ink{Ink::Role::Rejected}; });
    const int side = panel.raster.side;
    const int stripe = std::max(2, side / 40);
    for (int n = 0; n < sizes.size(); ++n) {
        int wanted = sizes[n] > 0 ? (n % side + n / side) / stripe % static_cast<int>(sizes[n]) : -1;
        for (int c = 0; wanted >= 0; ++c) {
            if (members(c, n) > 0 && wanted-- == 0) {
                panel.raster.inks[n] = maker.dimmed(context.classInk(c).faded(sizes[n] > 1 ? 0.85 : 0.42));
            }
        }
    }
    panel.note = "sets";
    return panel;
}

/// Returns the maps of the Bayes rule and of the chosen network, over those of their coverage.
std::vector<Panel> setMaps(const PlotContext& context, std::vector<SetMaker> makers) {
    std::erase_if(makers, [&context](const SetMaker& maker) {
        return maker.network != nullptr && maker.network != context.chosen();
    });
    const Matrix points = context.space().inputsInPlane(mapGrid(context).points());
    const Matrix truth = context.showsTruth() ? context.scene().truth->predictor()(points) : Matrix();
    const double target = context.experiment().decision.coverage.value_or(1);
    constexpr double reach = 0.3;
    const auto inkOf = [target](double coverage) { return Ink::ofDifference((target - coverage) / reach); };
    std::vector<Panel> maps;
    std::vector<Panel> coverages;
    for (const SetMaker& maker : makers) {
        const Matrix outputs = maker.predictor(points);
        maps.push_back(setMap(context, maker, outputs));
        if (context.showsTruth()) {
            coverages.push_back(valueMap(context, maker.name, maker.name + ":coverage",
                                         maker.sets.coverageAt(outputs, truth),
                                         [&](double coverage) { return maker.dimmed(inkOf(coverage)); }));
            coverages.back().note = "exact coverage";
        }
    }
    if (maps.empty()) {
        return {};
    }
    context.addClassLegend(maps.front());
    maps.front().legend.push_back({"Empty set", {{Ink::Role::Rejected}, 7}});
    maps.front().sharesLegend = true;
    maps.insert(maps.end(), coverages.begin(), coverages.end());
    layOutMaps(maps,
               coverages.empty()
                   ? ColourBar()
                   : barOf({.title = "coverage", .range = {std::max(0.0, target - reach), 1}}, inkOf),
               makers.size());
    std::swap(maps[makers.size() - 1].bar, maps.back().bar);  // The bar explains the second row.
    return maps;
}

/// The classifiers stand side by side in each group.
Box barAmong(const SetMaker& maker, std::size_t place, std::size_t count, double group, double height) {
    const Interval across{group - 0.42, group + 0.42};
    const auto edge = [&](std::size_t at) {
        return across.at(static_cast<double>(at) / static_cast<double>(count));
    };
    return {maker.name, {edge(place), edge(place + 1)}, {0, height}, maker.stroke.ink.faded(0.55)};
}

Panel sizeHistogram(PlotContext& context, const std::vector<SetMaker>& makers) {
    const Array& weights = context.scene().truth->points().weights;
    const Index classes = std::ssize(context.experiment().classes);
    Panel panel{.title = "Prediction sets",
                .x = {.title = "classes in the set",
                      .range = {-0.5, static_cast<double>(classes) + 0.5},
                      .grid = false},
                .y = {.title = "inputs (%)", .range = {0, 104}}};
    for (Index size = 0; size <= classes; size += 1 + classes / 16) {
        panel.x.ticks.push_back({static_cast<double>(size), std::to_string(size)});
    }
    for (std::size_t i = 0; i < makers.size(); ++i) {
        panel.legend.push_back({makers[i].name, {makers[i].stroke.ink.faded(0.55), 7}});
        if (!makers[i].isScored()) {
            continue;
        }
        const Array sizes = makers[i].sets.of(context.judged(makers[i].network).outputs).colwise().sum();
        for (Index size = 0; size <= classes; ++size) {
            const auto group = static_cast<double>(size);
            panel.boxes.push_back(barAmong(makers[i], i, makers.size(), group,
                                           100 * (sizes == group).select(weights, 0).sum()));
        }
    }
    return panel;
}

void addCoverageAlongInput(Panel& panel, const PlotContext& context, const std::vector<SetMaker>& makers) {
    context.shadeTails(panel);
    for (const SetMaker& maker : makers) {
        panel.curves.push_back(
            {maker.name + ":coverage", context.grid(),
             toList(maker.sets.coverageAt(maker.predictor(context.inputs()), context.bayes().posteriors)),
             maker.stroke});
        panel.legend.push_back({maker.name, maker.stroke});
    }
}

void addRankedCoverage(Panel& panel, PlotContext& context, const std::vector<SetMaker>& makers) {
    constexpr double step = 0.002;  // The curve has a point for each such proportion of the inputs.
    const WeightedPoints& points = context.scene().truth->points();
    panel.x = {.title = "inputs, worst first (%)", .range = {0, 100}};
    for (const SetMaker& maker : makers) {
        panel.legend.push_back({maker.name, maker.stroke});
        if (!maker.isScored()) {
            continue;
        }
        const Array coverage = maker.sets.coverageAt(context.judged(maker.network).outputs, points.targets);
        Curve& curve = panel.curves.emplace_back(Curve{maker.name + ":coverage", {}, {}, maker.stroke});
        double passed = 0;
        for (const Index n : increasingOrder(coverage)) {
            passed += points.weights[n];
            while (step * (static_cast<double>(curve.xs.size()) + 0.5) <= passed) {
                curve.xs.push_back(100 * step * (static_cast<double>(curve.xs.size()) + 0.5));
                curve.ys.push_back(coverage[n]);
            }
        }
    }
}

/// Without the truth at each input, the labels still tell how well each class is covered.
void addCoverageByClass(Panel& panel, PlotContext& context, const std::vector<SetMaker>& makers) {
    const WeightedPoints& points = context.scene().truth->points();
    const Vector priors = points.targets * points.weights.matrix();
    panel.title = "Coverage of each class";
    panel.x = {.range = {-0.5, static_cast<double>(priors.size()) - 0.5}, .grid = false};
    for (int c = 0; c < priors.size(); ++c) {
        panel.x.ticks.push_back({static_cast<double>(c), context.className(c)});
    }
    for (std::size_t i = 0; i < makers.size(); ++i) {
        panel.legend.push_back({makers[i].name, {makers[i].stroke.ink.faded(0.55), 7}});
        if (!makers[i].isScored()) {
            continue;
        }
        const Vector covered =
            makers[i].sets.of(context.judged(makers[i].network).outputs).cwiseProduct(points.targets) *
            points.weights.matrix();
        for (int c = 0; c < priors.size(); ++c) {
            const double coverage = priors[c] > 0 ? covered[c] / priors[c] : 0;
            const double middle =
                panel.boxes.emplace_back(barAmong(makers[i], i, makers.size(), c, coverage)).x.at(0.5);
            if (context.scene().truth->rowCount > 0 && priors[c] > 0) {
                const Interval sure = wilsonInterval(coverage, points.targets.row(c).sum());
                panel.curves.push_back({"", {middle, middle}, {sure.low, sure.high}, {{}, 1.4}});
                panel.note = "95% intervals; other held-out rows chose the sets";
            }
        }
    }
}

Panel coveragePanel(PlotContext& context, const std::vector<SetMaker>& makers) {
    const Axis y{.title = "coverage", .range = {0, 1.06}, .ticked = {0, 1}};
    Panel panel{.title = "Exact coverage at each input", .y = y};
    if (!context.showsTruth()) {
        addCoverageByClass(panel, context, makers);
    } else if (context.space().slice) {
        addRankedCoverage(panel, context, makers);
    } else {
        panel = context.inputPanel(panel.title, y);
        addCoverageAlongInput(panel, context, makers);
    }
    const std::optional<double> target = context.experiment().decision.coverage;
    panel.handles.push_back({.id = {HandleId::Part::Coverage},
                             .x = infinity,
                             .y = target.value_or(1),
                             .rejectsNothing = !target});
    if (target) {
        const Stroke promise{Ink{}.faded(0.8), 1};
        panel.curves.push_back(horizontalLine("target", panel.x.range, *target, promise));
        panel.legend.push_back({"Promised: " + shortText(100 * *target, 4) + "%", promise});
    }
    panel.weight = 1.3;
    return panel;
}

}  // namespace

std::vector<Panel> predictionSetPlots(PlotContext& context) {
    const std::vector<SetMaker> makers = setMakers(context);
    if (!isOneOfM(context.experiment()) || makers.empty()) {
        return {messagePanel("Prediction sets", makers.empty() ? "No network is shown"
                                                               : "Off: it needs one output for each class")};
    }
    Panel coverage = coveragePanel(context, makers);
    if (inputCount(context.experiment()) != 2) {
        return {context.space().slice ? sizeHistogram(context, makers) : setStrips(context, makers),
                coverage};
    }
    std::vector<Panel> panels = setMaps(context, makers);
    coverage.spansRows = !panels.empty();
    coverage.width = context.showsTruth() ? 0.65 : 0.9;
    panels.insert(panels.begin(), std::move(coverage));
    return panels;
}

}  // namespace plab
