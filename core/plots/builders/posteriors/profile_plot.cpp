#include "core/plots/builders/posteriors/many_inputs.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr std::size_t mostProfileHandles = 600;
constexpr std::size_t mostBitRows = 32;
constexpr std::size_t mostInProfileLegend = 4;

/// One input to each whole number, from 1.
Axis inputNumbers(Index inputs) {
    Axis axis{.title = "input", .range = {0.5, static_cast<double>(inputs) + 0.5}, .grid = false};
    const Index step = inputs <= 12 ? 1 : 5 * ((inputs + 39) / 40);
    for (Index input = step; input <= inputs; input += step) {
        axis.ticks.push_back({static_cast<double>(input), std::to_string(input)});
    }
    return axis;
}

std::string seriesOf(const PlotContext& context, int c, int k) {
    return context.className(c) + (context.likelihoods()[c].size() > 1 ? " " + std::to_string(k + 1) : "");
}

/// A path has a thin line for each of its points. Classes may share those, so its mean tells them apart.
void addProfile(Panel& panel, const PlotContext& context, int c, int k) {
    const Shape& shape = context.likelihoods()[c][k].shape;
    const Index inputs = inputCount(shape);
    const Ink ink = context.classInk(c);
    const std::vector<double> xs = toList(Array::LinSpaced(inputs, 1, static_cast<double>(inputs)));
    Matrix levels = Vector::NullaryExpr(inputs, [&shape](Index input) { return levelOf(shape, input); });
    panel.curves.push_back({seriesOf(context, c, k), xs, toList(levels.col(0)), {ink, 2.2}});
    const Matrix& vertices = verticesOf(likelihoodsOf(context.experiment())[c][k].shape);
    if (vertices.cols() > 0) {
        levels = Matrix::Zero(inputs, vertices.cols());
        const Index own = std::min(inputs, vertices.rows());
        levels.topRows(own) = vertices.topRows(own);
        panel.bands.push_back({"", xs, toList(levels.rowwise().minCoeff()),
                               toList(levels.rowwise().maxCoeff()), ink.faded(0.07)});
        panel.y.title = "mean and range";
    } else {
        const Vector widths = Vector::NullaryExpr(inputs, [&shape](Index input) {
            return isBit(shape, input) ? 0 : placement(shape, input).width;
        });
        panel.bands.push_back({"", xs, toList(levels - widths), toList(levels + widths), ink.faded(0.1)});
    }
    for (int point = 0; point < levels.cols(); ++point) {
        if (vertices.cols() > 0) {
            panel.curves.push_back({seriesOf(context, c, k) + ":point " + std::to_string(point + 1),
                                    xs,
                                    toList(levels.col(point)),
                                    {ink.faded(0.4), 0.8}});
        }
        for (int input = 0; input < std::min(inputs, context.writtenInputs()); ++input) {
            panel.handles.push_back(
                {{HandleId::Part::Level, c, k, input, point}, xs[input], levels(input, point), ink});
        }
    }
}

/// A row of cells, each filled as high as its chance.
void addBitRow(Panel& panel, const PlotContext& context, int c, int k) {
    const Shape& shape = context.likelihoods()[c][k].shape;
    const double middle = -static_cast<double>(panel.y.ticks.size());
    const Interval cell{middle - 0.42, middle + 0.42};
    const Ink ink = context.classInk(c);
    panel.y.ticks.push_back({middle, seriesOf(context, c, k)});
    Dots chances{seriesOf(context, c, k), {}, {}, ink, Dots::Symbol::None};
    for (int input = 0; input < inputCount(shape); ++input) {
        const double chance = levelOf(shape, input);
        const Interval across{input + 0.58, input + 1.42};
        panel.boxes.push_back({"", across, cell, ink.faded(0.1)});
        panel.boxes.push_back({"", across, {cell.low, cell.at(chance)}, ink.faded(0.7)});
        panel.handles.push_back({.id = {HandleId::Part::Level, c, k, input},
                                 .x = across.at(0.5),
                                 .y = cell.at(chance),
                                 .ink = ink,
                                 .unit = cell});
        chances.xs.push_back(input + 1);
        chances.ys.push_back(chance);
    }
    panel.dots.push_back(std::move(chances));
}

}  // namespace

Panel profilePlot(PlotContext& context) {
    const Index inputs = inputCount(context.experiment());
    const bool isOfBits = std::ssize(context.space().bits) == inputs;
    Panel panel{.id = "profile",
                .title = "Classes",
                .note = isOfBits ? "the chance of a 1" : "",
                .x = inputNumbers(inputs),
                .y = {.title = context.space().bits.empty() ? "centre ± width" : "centre, or chance of a 1",
                      .range = context.framing().profile}};
    for (const int c : context.shownClasses()) {
        for (int k = 0; k < std::ssize(context.likelihoods()[c]) && panel.y.ticks.size() < mostBitRows; ++k) {
            if (isOfBits) {
                addBitRow(panel, context, c, k);
            } else {
                addProfile(panel, context, c, k);
            }
        }
        if (!isOfBits && panel.legend.size() < mostInProfileLegend) {
            panel.legend.push_back({context.className(c), {context.classInk(c), 7}});
        }
    }
    if (isOfBits) {
        panel.y = {.range = {0.4 - static_cast<double>(panel.y.ticks.size()), 0.6},
                   .ticks = panel.y.ticks,
                   .grid = false};
    }
    const auto locate = [isOfBits](const Vector& point) {
        Cases::Places places;
        for (Index input = 0; input < point.size(); ++input) {
            // A bit that is 1 is marked above its column.
            if (!isOfBits || point[input] > 0) {
                places.push_back({static_cast<double>(input + 1), isOfBits ? 0.6 : point[input]});
            }
        }
        return places;
    };
    panel.cases = std::make_shared<const Cases>(Cases{.locate = locate, .isLine = !isOfBits});
    if (panel.handles.size() > mostProfileHandles) {
        panel.handles.clear();
        panel.note = "show one class to drag it";
    }
    return panel;
}

}  // namespace plab
