#include "core/plots/description.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr std::size_t mostSpoken = 24;

std::string spanText(Interval range) {
    return fmt::format("from {} to {}", shortText(range.low, 3), shortText(range.high, 3));
}

std::string listed(std::vector<std::string> items) {
    if (items.size() > mostSpoken) {
        items[mostSpoken] =
            "and " + countText(static_cast<std::int64_t>(items.size() - mostSpoken)) + " more";
        items.resize(mostSpoken + 1);
    }
    return joined(items);
}

std::string partName(const HandleId& handleId) {
    switch (handleId.part) {
        case HandleId::Part::Peak:
        case HandleId::Part::Centre:
            return "centre";
        case HandleId::Part::Shoulder:
        case HandleId::Part::Width:
        case HandleId::Part::FirstAxis:
        case HandleId::Part::SecondAxis:
            return "width";
        case HandleId::Part::PathPoint:
            return fmt::format("point {}", handleId.point + 1);
        case HandleId::Part::Level:
            return fmt::format("input {}", handleId.input + 1);
        case HandleId::Part::Threshold:
        case HandleId::Part::RejectRate:
            return "rejection threshold";
        case HandleId::Part::RejectCost:
            return "cost of a rejection";
        case HandleId::Part::Coverage:
            return "coverage";
        case HandleId::Part::Prior:
            return "centre and prior";
        case HandleId::Part::Boundary:
            return "boundary";
        case HandleId::Part::SliceEnd:
            return "end of the slice";
        case HandleId::Part::SliceMiddle:
            return "middle of the slice";
        case HandleId::Part::Marker:
            return fmt::format("marker {}", handleId.component + 1);
        case HandleId::Part::KeptAcross:
        case HandleId::Part::KeptUp:
            break;
    }
    return handleId.component == 0 ? "low end of the kept range" : "high end of the kept range";
}

}  // namespace

std::string describe(const Panel& panel) {
    std::vector<std::string> sentences{panel.title, panel.note};
    for (const auto& [axis, way] : {std::pair(&panel.x, "Across"), std::pair(&panel.y, "Up")}) {
        if (!axis->title.empty()) {
            sentences.push_back(fmt::format("{}: {}, {}", way, axis->title, spanText(axis->range)));
        }
    }

    std::vector<std::string> regions;
    for (const Box& box : panel.boxes) {
        if (!box.series.empty()) {
            regions.push_back(box.series + " " + spanText(box.x));
        }
    }
    std::vector<std::string> words;
    std::ranges::transform(panel.legend, std::back_inserter(words), &LegendEntry::text);
    for (const Label& label : panel.labels) {
        if (label.style != Label::Style::Cell) {
            words.push_back(label.text);
        }
    }
    for (const Dots& dots : panel.dots) {  // The cells of a table, and single points
        if (!dots.series.empty() && dots.ys.size() == 1 && !std::isnan(dots.ys[0])) {
            words.push_back(dots.series + " " + shortText(dots.ys[0], 3));
        }
    }
    sentences.insert(sentences.end(), {listed(regions), listed(words)});
    std::erase(sentences, "");
    return sentences.empty() ? "" : joined(sentences, ". ") + ".";
}

std::string describe(const FigureSubject& subject, const SceneScores& scores) {
    std::string text;
    for (const ShownNetwork& network : shownNetworks(subject.scene)) {
        const Scores& own = scores.networks[network.index];
        if (own.posteriorRms && subject.contents.view.truth) {
            text += fmt::format("{} is {} from the truth. ", network.name,
                                scoreInfo("posterior_rms").plainText(own));
        } else if (own.error) {
            text += fmt::format("{} errs {}. ", network.name, scoreInfo("error").plainText(own));
        }
    }
    return text;
}

std::string describe(const Handle& handle, const Setup& setup) {
    std::string text = partName(handle.id);
    if (handle.id.movesComponent()) {
        text += " of " + setup.experiment.classes.at(handle.id.classIndex).name;
    }
    return text + ", at " + (std::isfinite(handle.x) ? shortText(handle.x, 3) + " across and " : "") +
           shortText(handle.y, 3) + " up";
}

}  // namespace plab
