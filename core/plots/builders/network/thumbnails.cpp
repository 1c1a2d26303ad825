#include "core/plots/builders/network/thumbnails.h"

#include "core/plots/context/plot_context.h"

namespace plab {

Thumbnails::Thumbnails(const PlotContext& context)
    : context_(context), grid_{context.framing().input, context.framing().secondInput, 36} {
    points_ = context.space().slice ? context.space().inputsInPlane(grid_.points())
                                    : toPoints(context.space().drawnGrid(grid_.x, 100));
    points_.conservativeResize(Eigen::NoChange, points_.cols() + 1);
    points_.rightCols(1) = context.probe();
}

Panel Thumbnails::emptyPanel(Interval range) const {
    return {.x = {.range = grid_.x},
            .y = {.range = areMaps() ? grid_.y : range.padded(0.12)},
            .overPlane = areMaps()};
}

/// On a map, the curve is the line on which the values cross a half.
Curve Thumbnails::curveOf(const Array& values, Stroke stroke) const {
    const Index count = points_.cols() - 1;
    Curve curve{"", {}, {}, stroke};
    if (areMaps()) {
        addContours(curve, grid_, values.head(count) - 0.5);
    } else {
        curve.xs = toList(points_.row(0).head(count));
        curve.ys = toList(values.head(count));
    }
    return curve;
}

Panel Thumbnails::ofNode(const Array& responses, Interval range, std::optional<Ink> ink) const {
    Panel panel = emptyPanel(range);
    const Index probe = points_.cols() - 1;
    const auto [across, up] = context_.space().pair;
    panel.dots.push_back({"",
                          {points_(across, probe)},
                          {areMaps() ? points_(up, probe) : responses[probe]},
                          {},
                          Dots::Symbol::Disc,
                          5});
    if (!areMaps()) {
        panel.curves.push_back(curveOf(responses, {ink.value_or(Ink{}), 1.4}));
        return panel;
    }
    panel.raster.side = grid_.side;
    const double reach = std::max(std::abs(range.low), std::abs(range.high));
    for (const double value : responses.head(probe)) {
        const double fraction = std::clamp(value / reach, ink ? 0.0 : -1.0, 1.0);
        panel.raster.inks.push_back(ink.value_or(Ink::ofSign(fraction)).faded(0.75 * std::abs(fraction)));
    }
    return panel;
}

Panel Thumbnails::ofOutput(const Array& outputs, const Array& truth, Ink ink) const {
    Panel panel = ofNode(outputs, {0, 1}, ink);
    panel.movesProbe = true;
    panel.dots.back().size = 7;
    if (areMaps()) {
        panel.curves.push_back(curveOf(outputs, {{}, 1.2}));
    }
    if (truth.size() > 0) {
        panel.curves.insert(panel.curves.begin(),
                            curveOf(truth, {(areMaps() ? Ink{} : ink).faded(0.4), 4.5}));
    }
    return panel;
}

Panel Thumbnails::ofInput(int input) const {
    const Interval extent = context_.space().extents[input];
    Panel panel =
        ofNode((points_.row(input).array() - extent.at(0.5)) / (extent.length() / 2), {-1, 1}, std::nullopt);
    if (!context_.space().details.empty()) {
        const Eigen::ArrayXXd likelihoods = context_.scene().truth->at(points_).logLikelihoods.array().exp();
        panel = emptyPanel({0, std::max(likelihoods.maxCoeff(), 1e-100)});
        for (int c = 0; c < likelihoods.rows(); ++c) {
            const Curve& curve =
                panel.curves.emplace_back(curveOf(likelihoods.row(c), {context_.classInk(c), 1}));
            panel.bands.push_back({"", curve.xs, std::vector<double>(curve.xs.size()), curve.ys,
                                   context_.classInk(c).faded(0.25)});
        }
        const double x = points_(0, Eigen::indexing::last);
        panel.curves.push_back({"", {x, x}, {panel.y.range.low, panel.y.range.high}, {{}, 1.4}});
    }
    panel.movesProbe = true;
    return panel;
}

}  // namespace plab
