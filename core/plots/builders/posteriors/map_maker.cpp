#include "core/plots/builders/posteriors/map_maker.h"

#include <span>

#include "core/networks/asking.h"
#include "core/plots/builders/posteriors/comparisons.h"
#include "core/plots/builders/posteriors/plane_plots.h"
#include "core/plots/builders/posteriors/table_plots.h"
#include "core/plots/context/stacks.h"

namespace plab {
namespace {

constexpr double divergingReach = 0.3;  // Of a difference, or of a sum from 1, at the ends of the colour bar

/// The output at which a map is palest: 0, or where the largest is shown, that of a tie.
double leastShown(const PlotContext& context) {
    const std::size_t shown = context.shownOutputs().size();
    return shown == 1 || !isOneOfM(context.experiment()) ? 0 : 1 / static_cast<double>(shown);
}

double strengthOf(double output, double least) {
    return 0.1 + 0.6 * std::clamp((output - least) / (1 - least), 0.0, 1.0);
}

}  // namespace

PlaneGrid mapGrid(const PlotContext& context) {
    constexpr double widest = 1.9;
    constexpr double tallest = 1.15;
    PlaneGrid grid{context.framing().input, context.framing().secondInput,
                   context.framing().isCoarse ? 56 : 140};
    if (context.hasEqualScales()) {
        const double aspect = grid.x.length() / grid.y.length();
        grid = {grid.x.padded(std::clamp(widest / aspect - 1, 0.0, 2.0) / 2),
                grid.y.padded(std::clamp(tallest * aspect - 1, 0.0, 2.0) / 2),
                context.framing().isCoarse ? 56 : 168};
    }
    return grid;
}

Panel valueMap(const PlotContext& context, const std::string& title, const std::string& series,
               const Array& values, const std::function<Ink(double)>& inkOf) {
    const PlaneGrid grid = mapGrid(context);
    Panel panel = context.planePanel(title);
    panel.raster = {series, grid.side, {}, toList(values), std::array{grid.x, grid.y}};
    for (const double value : values) {
        panel.raster.inks.push_back(std::isnan(value) ? Ink{Ink::Role::Paper} : inkOf(value));
    }
    return panel;
}

ColourBar barOf(Axis axis, const std::function<Ink(double)>& inkOf) {
    constexpr int steps = 64;
    ColourBar bar{std::move(axis), {{}}};
    for (int i = 0; i < steps; ++i) {
        bar.strips.front().push_back(inkOf(bar.axis.range.at((i + 0.5) / steps)));
    }
    return bar;
}

MapMaker::MapMaker(PlotContext& context)
    : context_(context),
      grid_(mapGrid(context)),
      points_(context.space().inputsInPlane(grid_.points())),
      rule_(decisionRule(context.experiment())),
      truth_(context.showsTruth() ? context.scene().truth->predictor()(points_) : Matrix()),
      bayesBoundary_(context.showsTruth() ? boundaryOf("Bayes boundary", truth_, bayesStroke, grid_)
                                          : Curve{}) {}

Panel MapMaker::truthMap(MapKind kind) const {
    Panel panel = context_.showsTruth()
                      ? outputMap(kind == MapKind::Decisions ? "Bayes" : "True posteriors", truth_, 1, kind)
                      : context_.planePanel("The slice");
    if (context_.showsObserved()) {
        panel = outputMap("Observed frequencies", observedInPlane(context_, grid_.points()), 1);
        panel.curves.clear();
    }
    const Slice slice = context_.space().slice.value();
    panel.note = isOneOfM(context_.experiment()) && context_.showsTruth() ? "and boundary" : "";
    if (context_.showsTruth() && context_.holdsInputs()) {
        panel.note = "rest at medians";
    }
    if (!showsSlice()) {
        return finished(std::move(panel));
    }
    for (const int end : {0, 1}) {
        const auto [x, y] = slice.at(end);
        panel.handles.push_back({{HandleId::Part::SliceEnd, 0, end}, x, y, {}});
        panel.labels.push_back(
            {end == 0 ? "A" : "B", x, y + 0.085 * panel.y.range.length(), {}, Label::Style::Bold});
    }
    panel.handles.push_back({{HandleId::Part::SliceMiddle},
                             (slice[0][0] + slice[1][0]) / 2,
                             (slice[0][1] + slice[1][1]) / 2,
                             {}});

    return finished(std::move(panel));
}

Panel MapMaker::networkMap(const ShownNetwork& network, MapKind kind) const {
    const Model& model = *network.trained().snapshot.model;
    const Matrix raw = context_.framing().isCoarse ? model.predictQuickly(points_) : model.predict(points_);
    const Matrix outputs = network.state->correction.apply(raw);
    const double opacity = network.dimmed({}).opacity;
    if (kind == MapKind::Outputs || kind == MapKind::Decisions) {
        Panel panel = outputMap(network.name, outputs, opacity, kind);
        addBoundaryFan(panel, network);
        panel.curves.push_back(boundaryOf(
            network.name + " boundary", outputs,
            panel.note.empty() ? network.stroke() : Stroke{network.dimmed({}).faded(0.3), 0.8}, grid_));
        if (!network.state->problem().empty()) {
            panel.note = network.state->problem();
        }
        if (panel.note.empty() && context_.holdsInputs()) {
            panel.note = raw.hasNaN() ? "no outputs off its points" : "rest at medians";
        }
        if (!hasTruePosteriors(context_.experiment()) && context_.shows(Detail::Samples)) {
            addHeldOutRows(panel, context_);
            if (panel.note.empty()) {
                panel.note = "with held-out rows";
            }
        }
        return finished(std::move(panel));
    }
    Panel panel = context_.planePanel(network.name);
    const int output = context_.focusOutput();
    Array values = raw.colwise().sum().array() - 1;
    panel.note = context_.holdsInputs() ? "sum, rest at medians" : "sum";
    if (kind == MapKind::Difference) {
        values = outputs.row(output) -
                 context_.scene().truth->predictor(onlyInputOf(network.trained().spec))(points_).row(output);
        panel.note =
            context_.outputName(output) + " − truth" + (context_.holdsInputs() ? ", rest at medians" : "");
    }
    panel.raster = {network.name, grid_.side, {}, toList(values + (kind == MapKind::Sum ? 1 : 0))};
    for (const double value : values) {
        panel.raster.inks.push_back(Ink::ofDifference(value / divergingReach).faded(opacity));
    }
    return finished(std::move(panel));
}

bool MapMaker::showsSlice() const {
    const std::string& plots = context_.view().plot;
    return context_.shows(Detail::SliceLine) && (plots == "overview" || plots == "rejection" ||
                                                 stackHas(plots, "decisions") || hasCurvesAlongSlice(plots));
}

Panel MapMaker::outputMap(const std::string& name, const Matrix& outputs, double opacity,
                          MapKind kind) const {
    const std::vector<Verdict> verdicts =
        kind == MapKind::Decisions ? rule_.verdicts(outputs) : std::vector<Verdict>();
    Panel panel = context_.planePanel(name);
    const bool showsOne = context_.shownOutputs().size() == 1;
    const bool rejects = rule_.rejects() && isOneOfM(context_.experiment());
    const double least = leastShown(context_);
    const Array margins = rejects ? Array(rule_.confidences(outputs) - rule_.leastConfidence()) : Array();
    const int focus = context_.focusOutput();
    panel.raster = {name + ":" + context_.outputName(focus), grid_.side, {}, toList(outputs.row(focus))};
    panel.raster.inks.reserve(outputs.cols());
    std::vector<Ink> inks;
    while (std::ssize(inks) < outputs.rows()) {
        inks.push_back(context_.outputInk(static_cast<int>(inks.size())));
    }
    for (Index n = 0; n < outputs.cols(); ++n) {
        Index shown = focus;
        const double value = showsOne ? outputs(shown, n) : outputs.col(n).maxCoeff(&shown);
        double strength = std::isnan(value) ? 0 : strengthOf(value, least);
        if (!verdicts.empty() && !std::isnan(value)) {
            shown = verdicts[n].decided;
            strength = 0.42;
            panel.raster.values[n] = verdicts[n].rejected ? -1 : verdicts[n].decided;
        }
        const bool isRejected = rejects && !std::isnan(value) && margins[n] < 0;
        panel.raster.inks.push_back(
            (isRejected ? Ink{Ink::Role::Rejected} : inks[shown].faded(strength)).faded(opacity));
    }
    if (!verdicts.empty()) {
        panel.raster.series = name + ":decision";
    }
    if (rejects) {
        addContours(panel.curves.emplace_back(Curve{name + " rejection", {}, {}, {{Ink::Role::Muted}, 0.9}}),
                    grid_, margins);
    }
    return panel;
}

void MapMaker::addBoundaryFan(Panel& panel, const ShownNetwork& network) const {
    const SpreadOfDraws* spread = shownSpread(context_);
    if (spread == nullptr || !isOneOfM(context_.experiment())) {
        return;
    }
    const PlaneGrid grid{grid_.x, grid_.y, context_.framing().isCoarse ? 32 : 56};
    const Matrix points = context_.space().inputsInPlane(grid.points());
    const std::vector<Predictor>& draws = spread->networks[network.index].firstDraws;
    const Ink ink = Ink{}.faded(context_.scene().hasCurrentSpread() ? 0.3 : 0.3 * staleOpacity);
    for (std::size_t i = 1; i < draws.size(); ++i) {
        try {
            panel.curves.push_back(boundaryOf(network.name + " boundary:draw " + std::to_string(i + 1),
                                              draws[i](points), {ink, 0.8}, grid));
        } catch (const Unanswered&) {
            continue;  // A script's boundary comes with a later frame.
        } catch (const ModelFailure&) {
            continue;
        }
    }
    panel.note =
        drawsNote(*spread, network.index) + (draws.size() < spread->networks[network.index].draws.size()
                                                 ? "; " + countText(std::ssize(draws)) + " drawn"
                                                 : "");
}

Curve MapMaker::boundaryOf(std::string series, const Matrix& outputs, Stroke stroke,
                           const PlaneGrid& grid) const {
    Curve curve{std::move(series), {}, {}, stroke};
    if (!isOneOfM(context_.experiment())) {
        return curve;
    }
    // Where no output is positive the losses tie, and the largest output decides.
    Matrix losses = rule_.expectedLosses(outputs) - 1e-9 * outputs.cwiseMax(-1).cwiseMin(0);
    for (Index c = 0; c + 1 < losses.rows(); ++c) {
        const Array own = losses.row(c);
        losses.row(c).setConstant(infinity);
        addContours(curve, grid, losses.colwise().minCoeff().transpose().array() - own);
        losses.row(c) = own;
    }
    return curve;
}

Panel MapMaker::finished(Panel panel) const {
    panel.raster.span = {grid_.x, grid_.y};
    const Slice slice = context_.space().slice.value();

    panel.curves.push_back(bayesBoundary_);
    if (context_.view().samples) {
        addScatter(panel, context_);
    }
    if (showsSlice()) {
        panel.curves.push_back(
            {"", {slice[0][0], slice[1][0]}, {slice[0][1], slice[1][1]}, {{Ink::Role::Warning}, 1.1}});
    }
    return panel;
}

ColourBar colourBar(const PlotContext& context, MapKind kind) {
    if (kind == MapKind::Decisions) {
        return {};
    }
    constexpr std::size_t mostStrips = 4;
    const std::vector<int>& shown = context.shownOutputs();
    const double least = leastShown(context);
    const bool isPair = shown.size() == 2 && isOneOfM(context.experiment());
    const bool isOfOne = isPair || shown.size() == 1;
    const double middle = kind == MapKind::Sum ? 1 : 0;
    ColourBar bar{{.range = {middle - divergingReach, middle + divergingReach}}};
    if (kind == MapKind::Outputs) {
        bar.axis = {.title = isOfOne ? context.outputName(context.focusOutput()) : "largest output",
                    .range = {isOfOne ? 0 : least, 1}};
    }
    const auto addStrip = [&bar](const auto& inkAt) {
        bar.strips.push_back(barOf(bar.axis, inkAt).strips.front());
    };
    const auto inkOf = [&](int output, double value) {
        return context.outputInk(output).faded(strengthOf(value, least));
    };
    if (kind != MapKind::Outputs) {
        addStrip([middle](double value) { return Ink::ofDifference((value - middle) / divergingReach); });
    } else if (isPair) {
        addStrip([&](double value) {
            return value < 0.5 ? inkOf(shown.front(), 1 - value) : inkOf(shown.back(), value);
        });
    } else {
        for (const int output : std::span(shown).first(std::min(shown.size(), mostStrips))) {
            addStrip([&](double value) { return inkOf(output, value); });
        }
    }
    return bar;
}

}  // namespace plab
