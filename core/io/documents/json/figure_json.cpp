#include "core/io/documents/json/figure_json.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/json_writing.h"
#include "core/plots/catalogue.h"

namespace plab {
namespace {

template <class Enumeration>
const std::string& keyOf(const std::vector<std::string>& keys, Enumeration value) {
    return keys.at(static_cast<std::size_t>(value));
}

std::optional<std::string> readText(ObjectReader& reader, const std::string& key) {
    std::optional<std::string> text;
    if (reader.findSet(key) != nullptr) {
        reader.read(key, text.emplace());
    }
    return text;
}

template <class Read>
void forEachEntry(ObjectReader& owner, const std::string& key, int most, const Read& read) {
    const Json* list = owner.list(key, 0, most);
    for (int i = 0; list != nullptr && i < std::ssize(*list); ++i) {
        ObjectReader entry(list->at(i), fmt::format("{}.{}", owner.pathOf(key), i));
        read(entry, i);
        entry.finish();
    }
}

std::set<Detail> readHidden(ObjectReader& reader) {
    std::vector<std::string> keys;
    reader.read("hide", keys, 100);
    std::set<Detail> hidden;
    for (const std::string& key : keys) {
        const auto found = std::ranges::find(detailKeys, key);
        if (found == detailKeys.end()) {
            throw InputError("An entry of figure.hide", inQuotes(key), "one of " + joined(detailKeys));
        }
        hidden.insert(static_cast<Detail>(found - detailKeys.begin()));
    }
    return hidden;
}

std::map<std::string, PanelStyle> readPanels(ObjectReader reader) {
    std::map<std::string, PanelStyle> panels;
    for (const PlotInfo& plot : plotCatalogue()) {
        if (plot.build && reader.findSet(plot.id) != nullptr) {
            ObjectReader fields = reader.object(plot.id);
            const PanelStyle panel{readText(fields, "title"), readText(fields, "x_label"),
                                   readText(fields, "y_label"), readRange(fields, "x_range"),
                                   readRange(fields, "y_range")};
            fields.finish();
            if (panel != PanelStyle{}) {
                panels[plot.id] = panel;
            }
        }
    }
    reader.finish();
    return panels;
}

FigureStyle readStyle(ObjectReader reader) {
    FigureStyle style;
    reader.read("font_size", style.fontSize);
    style.palette = static_cast<Palette>(reader.choice("palette", paletteKeys));
    style.legend = static_cast<LegendPlace>(reader.choice("legend", legendKeys));
    style.hidden = readHidden(reader);
    forEachEntry(reader, "markers", mostMarkers, [&style](ObjectReader& entry, int) {
        if (entry.findSet("x") == nullptr) {
            throw InputError(entry.pathOf("x") + " is missing. It is the input at which the marker stands");
        }
        Marker& marker = style.markers.emplace_back(Marker{0, readText(entry, "label").value_or("")});
        entry.read("x", marker.x);
    });
    style.panels = readPanels(reader.object("panels"));
    if (const std::optional<std::string> size = readText(reader, "size")) {
        style.size = parseExtent("figure.size", *size);
    }
    reader.finish();
    return style;
}

}  // namespace

Json rangeJson(const std::optional<Interval>& range) {
    return range ? numbersOrNull({range->low, range->high}) : Json();
}

std::optional<Interval> readRange(ObjectReader& reader, const std::string& key) {
    const Json* list = reader.findSet(key);
    if (list == nullptr) {
        return std::nullopt;
    }
    const std::vector<double> ends = readNumbers(*list, reader.pathOf(key), 2);
    return Interval{ends[0], ends[1]};
}

Json panelJson(const PanelStyle& panel) {
    const auto textJson = [](const std::optional<std::string>& text) { return text ? Json(*text) : Json(); };
    return {{"title", textJson(panel.title)},
            {"x_label", textJson(panel.xLabel)},
            {"y_label", textJson(panel.yLabel)},
            {"x_range", rangeJson(panel.xRange)},
            {"y_range", rangeJson(panel.yRange)}};
}

void writeFigure(Json& fields, const Setup& setup) {
    InputNames inputs = setup.inputs;
    inputs.resize(std::max<std::size_t>(inputs.size(), inputCount(setup.experiment)));
    fields["inputs"] = listOf(inputs, [](const InputName& input) {
        return Json{{"name", input.name}, {"unit", input.unit}};
    });
    const FigureStyle& style = setup.figure;
    Json hidden = Json::array();
    for (const Detail detail : style.hidden) {
        hidden.push_back(keyOf(detailKeys, detail));
    }
    Json panels = Json::object();
    for (const auto& [id, panel] : style.panels) {
        panels[id] = panelJson(panel);
    }
    fields["figure"] = {
        {"font_size", jsonNumber(style.fontSize)},
        {"palette", keyOf(paletteKeys, style.palette)},
        {"legend", keyOf(legendKeys, style.legend)},
        {"hide", hidden},
        {"markers", listOf(style.markers,
                           [](const Marker& marker) {
                               return Json{{"x", jsonNumber(marker.x)}, {"label", marker.label}};
                           })},
        {"panels", panels},
        {"size", style.size ? Json(extentText(*style.size)) : Json()}};
}

void readFigure(ObjectReader& root, Setup& setup) {
    forEachEntry(root, "inputs", limits::tableColumns, [&setup](ObjectReader& entry, int input) {
        setName(setup.inputs, input,
                {readText(entry, "name").value_or(""), readText(entry, "unit").value_or("")});
    });
    setup.figure = readStyle(root.object("figure"));
}

}  // namespace plab
