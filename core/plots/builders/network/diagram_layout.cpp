#include "core/plots/builders/network/diagram_layout.h"

#include "core/base/text.h"

#include <algorithm>
#include <limits>

namespace plab {
namespace {

using UnitColumn = std::vector<Unit>;

constexpr std::size_t mostNamed = 7;  // In a column that has words under each unit
constexpr std::size_t mostInDeepLayer = 10;
constexpr std::size_t mostInShallowLayer = 24;
constexpr std::size_t mostLayers = 8;
constexpr std::size_t mostLinks = 150;

/// How much each unit matters: the sizes of the weights that leave it, times how far its response varies.
std::map<Unit, double> strengthsOf(const Anatomy& anatomy, const std::vector<Link>& links,
                                   const std::vector<Unit>& favoured) {
    std::map<Unit, double> strengths;
    for (const Link& link : links) {
        strengths[link.from] += std::abs(link.weight.value_or(1));
    }
    for (Index node = 0; node < anatomy.responses.rows(); ++node) {
        strengths[Unit::node(node)] *=
            std::min(anatomy.range.length(),
                     anatomy.responses.row(node).maxCoeff() - anatomy.responses.row(node).minCoeff());
    }
    for (const Unit& unit : favoured) {
        strengths[unit] = std::numeric_limits<double>::infinity();
    }
    return strengths;
}

/// They keep their order, so that they hold still as the weights change.
void keepStrongest(UnitColumn& column, std::size_t most, std::map<Unit, double>& strengths) {
    std::ranges::stable_sort(column, std::greater(),
                             [&strengths](const Unit& unit) { return strengths[unit]; });
    column.resize(std::min(column.size(), most));
    std::ranges::sort(column, std::less());
}

UnitColumn firstUnits(Unit (*unit)(Index), int count) {
    UnitColumn column;
    while (std::ssize(column) < count) {
        column.push_back(unit(std::ssize(column)));
    }
    return column;
}

std::vector<UnitColumn> layersOf(const Anatomy& anatomy) {
    std::vector<UnitColumn> layers;
    for (Index node = 0; const std::size_t layer : anatomy.layers) {
        layers.resize(std::max(layers.size(), layer + 1));
        layers[layer].push_back(Unit::node(node++));
    }
    layers.erase(layers.begin(),
                 layers.end() - static_cast<std::ptrdiff_t>(std::min(layers.size(), mostLayers)));
    return layers;
}

/// Returns the width in the units of the gap between two columns.
double widthOf(const UnitColumn& column) {
    if (column.front().kind != Unit::Kind::Node) {
        return column.front().kind == Unit::Kind::Input ? 0.95 : 1.3;
    }
    return 0.9;
}

/// A layer stands in one line however long it is, since two would look like two layers.
void placeColumn(std::map<Unit, DiagramLayout::Place>& places, const UnitColumn& column, Interval across,
                 double margin) {
    constexpr double forWords = 0.06;
    const bool isNamed = column.size() <= mostNamed;
    const double pitch = 1 / static_cast<double>(column.size());
    const double tallest = column.front().kind == Unit::Kind::Output ? 0.2 : 0.15;
    const double height = std::min(tallest, isNamed ? pitch - forWords : 0.86 * pitch);
    for (std::size_t i = 0; i < column.size(); ++i) {
        const double middle = 1 - pitch * (static_cast<double>(i) + 0.5) + (isNamed ? 0.4 * forWords : 0);
        DiagramLayout::Place place{across, {middle - height / 2, middle + height / 2}, across};
        if (isNamed) {
            place.textRoom = {across.low - margin, across.high + margin};
        }
        places[column[i]] = place;
    }
}

std::vector<DiagramLayout::ShownLink> linksAmong(const std::map<Unit, DiagramLayout::Place>& places,
                                                 const std::vector<Link>& all) {
    constexpr double unweightedProportion = 0.15;
    constexpr double leastFullWeight = 0.3;  // So that a network's small first weights look small
    std::vector<DiagramLayout::ShownLink> links;
    std::map<double, double> largest;  // By the place of the column
    for (const Link& link : all) {
        if (places.contains(link.from) && places.contains(link.to)) {
            links.push_back({link});
            double& own = largest[places.at(link.to).column.low];
            own = std::max({own, std::abs(link.weight.value_or(0)), leastFullWeight});
        }
    }
    for (DiagramLayout::ShownLink& link : links) {
        link.fraction = link.weight ? std::abs(*link.weight) / largest[places.at(link.to).column.low]
                                    : unweightedProportion;
    }
    std::ranges::stable_sort(links, {}, &DiagramLayout::ShownLink::fraction);
    return links;
}

}  // namespace

DiagramLayout::DiagramLayout(int inputs, const Anatomy& anatomy, int outputs, const std::vector<Link>& all,
                             const std::vector<Unit>& favoured) {
    std::map<Unit, double> strengths = strengthsOf(anatomy, all, favoured);
    std::vector<UnitColumn> columns = layersOf(anatomy);
    const std::size_t mostInLayer = columns.size() <= 2 ? mostInShallowLayer : mostInDeepLayer;
    columns.insert(columns.begin(), firstUnits(Unit::input, inputs));
    columns.push_back(firstUnits(Unit::output, outputs));
    const double spacing = columns.size() > 5 ? 0.45 : 1;
    constexpr double edge = 0.22;  // For the words under the outer columns
    double total = 2 * edge - spacing;
    for (UnitColumn& column : columns) {
        keepStrongest(column, column.front().kind == Unit::Kind::Node ? mostInLayer : mostNamed, strengths);
        total += widthOf(column) + spacing;
    }
    for (double left = edge; const UnitColumn& column : columns) {
        placeColumn(places, column, {left / total, (left + widthOf(column)) / total}, 0.48 * spacing / total);
        left += widthOf(column) + spacing;
    }
    links = linksAmong(places, all);

    const auto tell = [this](std::int64_t shown, std::int64_t count, const char* noun) {
        if (shown < count) {
            leftOut.push_back(countText(shown) + " of " + countText(count, noun));
        }
    };
    const auto shownOf = [this](Unit::Kind kind) {
        return std::ranges::count(places, kind, [](const auto& entry) { return entry.first.kind; });
    };
    tell(shownOf(Unit::Kind::Node), anatomy.responses.rows(), "node");
    tell(shownOf(Unit::Kind::Input), inputs, "input");
    tell(mostLinks, std::ssize(links), "link");
    links.erase(links.begin(), links.end() - static_cast<std::ptrdiff_t>(std::min(links.size(), mostLinks)));
    tell(shownOf(Unit::Kind::Output), outputs, "output");
}

}  // namespace plab
