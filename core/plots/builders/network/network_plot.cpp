#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/network/diagram_layout.h"
#include "core/plots/builders/network/thumbnails.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

/// Level out of one column and into another, with a smooth step between.
Curve pathOf(const DiagramLayout::Place& from, const DiagramLayout::Place& to, Stroke stroke) {
    constexpr int steps = 20;
    const Interval across{from.column.high, to.column.low};
    const Interval up{from.y.at(0.5), to.y.at(0.5)};
    Curve path{"", {from.x.at(0.5)}, {up.low}, stroke};
    for (int i = 0; i <= steps; ++i) {
        const double t = static_cast<double>(i) / steps;
        path.xs.push_back(across.at(t));
        path.ys.push_back(up.at(t * t * (3 - 2 * t)));
    }
    path.xs.push_back(to.x.at(0.5));
    path.ys.push_back(up.high);
    return path;
}

/// A model that does not say what its inputs feed has them joined to each unit that has no other source.
std::vector<Link> linksOf(const TrainedNetwork& trained, Index inputs, Index nodes, Index outputs) {
    std::vector<Link> links = insidesOf(*trained.snapshot.model).links();
    if (std::ranges::any_of(links, [](const Link& link) { return link.from.kind == Unit::Kind::Input; })) {
        return links;
    }
    const bool hasNodes = nodes > 0;
    linkAll(links, Unit::input, inputs, hasNodes ? Unit::node : Unit::output, hasNodes ? nodes : outputs);
    const std::vector<int>& seen = trained.spec.inputs;
    std::erase_if(links, [&seen](const Link& link) {
        return link.from.kind == Unit::Kind::Input && !seen.empty() &&
               std::ranges::count(seen, link.from.index) == 0;
    });
    return links;
}

class DiagramMaker {
public:
    DiagramMaker(const PlotContext& context, const ShownNetwork& network)
        : context_(context),
          network_(network),
          model_(*network.trained().snapshot.model),
          thumbnails_(context),
          anatomy_(insidesOf(model_).anatomy(thumbnails_.points())),
          outputs_(model_.predict(thumbnails_.points())),
          truth_(context.showsTruth() ? context.scene().truth->predictor(onlyInputOf(network.trained().spec))(
                                            thumbnails_.points())
                                      : Matrix()),
          lit_(Unit::node(context.view().node - 1)),
          layout_(std::ssize(context.space().columns), anatomy_, static_cast<int>(outputs_.rows()),
                  linksOf(network.trained(),
                          std::ranges::count(context.space().columns, false, &InputColumn::isGiven),
                          anatomy_.responses.rows(), outputs_.rows()),
                  {lit_, Unit::output(context.focusOutput()), Unit::input(context.space().pair[0]),
                   Unit::input(context.space().pair[1])}) {}

    Panel panel() const {
        Panel panel{
            .title = network_.name + ": " + model_.topology(),

            .x = blankAxis(),
            .y = blankAxis(),
            .weight = 3,
            .width = 1.4,
            .leastWidth = 185,
            .leastHeight = std::ssize(context_.space().columns) > 4 || outputs_.rows() > 4 ? 270.0 : 190.0};
        for (const DiagramLayout::ShownLink& link : layout_.links) {
            addLink(panel, link);
        }
        for (const auto& [unit, place] : layout_.places) {
            addUnit(panel, unit, place);
        }
        if (std::ranges::any_of(layout_.links, [](const Link& link) { return link.weight.has_value(); })) {
            panel.legend = {{"Positive weight", {Ink::ofSign(1), 3}}, {"Negative", {Ink::ofSign(-1), 3}}};
        }
        if (context_.showsTruth()) {
            panel.legend.push_back({"True", truthStroke()});
        }
        for (const std::string& part : layout_.leftOut) {  // A note would be dropped where the title is long.
            panel.legend.push_back({"Only " + part, {{Ink::Role::Paper}}});
        }
        return panel;
    }

private:
    std::string nameOf(Unit unit) const {
        switch (unit.kind) {
            case Unit::Kind::Input:
                return context_.inputName(unit.index).name;
            case Unit::Kind::Output:
                return context_.outputName(unit.index);
            case Unit::Kind::Node:
                break;
        }
        return "Node " + std::to_string(unit.index + 1);
    }

    double valueAtProbe(Unit unit) const {
        switch (unit.kind) {
            case Unit::Kind::Input:
                return thumbnails_.points()(unit.index, Eigen::indexing::last);
            case Unit::Kind::Output:
                return outputs_(unit.index, Eigen::indexing::last);
            case Unit::Kind::Node:
                break;
        }
        return anatomy_.responses(unit.index, Eigen::indexing::last);
    }

    void addLink(Panel& panel, const DiagramLayout::ShownLink& link) const {
        const bool isLit = link.from == lit_ || link.to == lit_;
        const double usual = layout_.places.contains(lit_) ? 0.2 : 0.4 + 0.35 * link.fraction;
        const Ink ink = network_.dimmed(
            (link.weight ? Ink::ofSign(*link.weight) : Ink{Ink::Role::Muted}).faded(isLit ? 1 : usual));
        const double widest = layout_.links.size() > 40 ? 3.5 : 6;
        if (link.weight) {
            const std::string name = nameOf(link.from) + " → " + nameOf(link.to);
            panel.notes.push_back({panel.curves.size(), name + "\nweight " + shortText(*link.weight)});
            panel.dots.push_back({name, {gap}, {*link.weight}, {}, Dots::Symbol::None});
        }
        panel.curves.push_back(pathOf(layout_.places.at(link.from), layout_.places.at(link.to),
                                      {ink, 0.7 + widest * link.fraction}));
    }

    std::string descriptionOf(Unit unit) const {
        constexpr std::size_t mostLines = 9;
        std::vector<std::string> lines{
            nameOf(unit) + ": " +
            (unit.kind == Unit::Kind::Input
                 ? shownValue(context_.experiment(), unit.index, valueAtProbe(unit), 4)
                 : shortText(valueAtProbe(unit), 4))};
        if (unit.kind == Unit::Kind::Output && truth_.size() > 0) {
            lines.push_back("true " + shortText(truth_(unit.index, Eigen::indexing::last), 4));
        }
        for (auto link = layout_.links.rbegin(); link != layout_.links.rend() && lines.size() < mostLines;
             ++link) {
            if (unit.kind == Unit::Kind::Node && link->weight && (link->from == unit || link->to == unit)) {
                lines.push_back(
                    "weight " + shortText(*link->weight) +
                    (link->to == unit ? " from " + nameOf(link->from) : " to " + nameOf(link->to)));
            }
        }
        if (unit.kind != Unit::Kind::Node) {
            lines.emplace_back("drag here to move the probe");
        }
        return joined(lines, "\n");
    }

    void addUnit(Panel& panel, Unit unit, const DiagramLayout::Place& place) const {
        Inset inset{place.x,
                    place.y,
                    {},
                    unit == lit_ ? Stroke{{}, 2.2} : Stroke{Ink{}.faded(0.3), 1},
                    descriptionOf(unit)};
        const double value = valueAtProbe(unit);
        Label words{.x = place.x.at(0.5),
                    .y = place.y.low,
                    .style = Label::Style::Cell,
                    .room = place.textRoom.value_or(everywhere),
                    .side = Label::Side::Below};
        if (unit.kind == Unit::Kind::Input) {
            inset.panel = thumbnails_.ofInput(unit.index);
            words.text = valueText(context_.inputName(unit.index),
                                   shownValue(context_.experiment(), unit.index, value, 3));
        } else if (unit.kind == Unit::Kind::Output) {
            words.ink = context_.outputInk(unit.index);
            words.text = nameOf(unit) + ": " + fixedText(value, 2);
            const Array truth = truth_.size() > 0 ? Array(truth_.row(unit.index)) : Array();
            inset.panel = thumbnails_.ofOutput(outputs_.row(unit.index), truth, network_.dimmed(words.ink));
        } else {
            const bool servesOne = !anatomy_.outputs.empty();
            inset.panel = thumbnails_.ofNode(
                anatomy_.responses.row(unit.index), anatomy_.range,
                servesOne ? std::optional(context_.outputInk(anatomy_.outputs[unit.index])) : std::nullopt);
            inset.node = unit.index + 1;
            words.ink = {Ink::Role::Muted};
            words.text = anatomy_.range.high < 0.9 ? shortText(value, 2) : fixedText(value, 2);
        }
        panel.dots.push_back({nameOf(unit) + ":at the probe", {gap}, {value}, {}, Dots::Symbol::None});
        panel.insets.push_back(std::move(inset));
        if (place.textRoom) {
            panel.labels.push_back(std::move(words));
        }
    }

    const PlotContext& context_;
    const ShownNetwork& network_;
    const Model& model_;
    Thumbnails thumbnails_;
    Anatomy anatomy_;
    Matrix outputs_;
    Matrix truth_;
    Unit lit_;
    DiagramLayout layout_;
};

}  // namespace

Panel networkPlot(PlotContext& context) {
    const ShownNetwork* network = context.chosen();
    if (network == nullptr) {
        Panel empty = messagePanel("Network", chosenNetwork(context.contents()) ? "Training…" : "No network");
        empty.width = 1.4;
        return empty;
    }
    return DiagramMaker(context, *network).panel();
}

}  // namespace plab
