#include "core/plots/score_panel.h"

#include "core/base/text.h"
#include "core/experiment/score_headings.h"
#include "core/figure/table_panel.h"
#include "core/plots/context/plot_context.h"
#include "core/plots/context/stacks.h"
#include "core/plots/tabs.h"

namespace plab {

std::string basisOfScores(const Scene& scene) {
    const Truth& truth = *scene.truth;
    std::string points = truth.rowCount > 0 ? countText(truth.rowCount, "held-out row") : "";
    if (truth.integration->isRandom) {
        points = countText(truth.points().weights.size(), "random point");
    }
    if (scene.experiment.draws.count > 1) {
        return points.empty() ? "Draw 1" : "Draw 1, on " + points;
    }
    return points.empty() ? points : "On " + points;
}

Panel scorePanel(const Scene& scene, const SceneScores& scores, const std::vector<std::string>& keys,
                 bool showsTruth) {
    Panel panel{.note = basisOfScores(scene),
                .x = blankAxis({0, std::max(1.0, static_cast<double>(keys.size()))}),
                .y = {.grid = false}};
    const auto addCell = [&panel](std::size_t column, const std::string& text, Ink ink) {
        const auto left = static_cast<double>(column);
        panel.labels.push_back(
            {text, left + 0.5, -1.0 * panel.rows, ink, Label::Style::Cell, {left, left + 1}});
    };
    const auto addRow = [&](const std::string& name, const Scores& own) {
        ++panel.rows;
        panel.y.ticks.push_back({-1.0 * panel.rows, name});
        for (std::size_t column = 0; column < keys.size(); ++column) {
            const ScoreInfo& info = scoreInfo(keys[column]);
            addCell(column, info.plainText(own) + info.qualifier(own), {});
            panel.dots.push_back({name + ":" + info.key,
                                  {static_cast<double>(column)},
                                  {(own.*info.member).value_or(gap)},
                                  {},
                                  Dots::Symbol::None});
        }
    };
    for (std::size_t column = 0; column < keys.size(); ++column) {
        const std::string heading = scoreHeading(scoreInfo(keys[column]), scene.experiment);
        addCell(column, heading, {Ink::Role::Muted});
        panel.leastWidth =
            std::max(panel.leastWidth, widthOfHeading(heading) * static_cast<double>(keys.size()));
    }
    if (showsTruth) {
        panel.shades.push_back({"", everywhere, {-1.5, -0.5}, {Ink::Role::Shade}});
        addRow("Bayes", asBestPossible(scores.bayes));
    }
    for (const ShownNetwork& network : shownNetworks(scene)) {
        addRow(network.name, scores.networks[network.index]);
    }
    if (panel.rows == 0) {
        panel.y = blankAxis();
    }
    panel.y.range = {-0.5 - panel.rows++, 0.5};
    return panel;
}

Panel scoreTablePlot(PlotContext& context) {
    DocumentContents contents = context.contents();
    contents.view.plot = scoreTableId;
    Panel panel = scorePanel(context.scene(), scoreScene(context.scene(), TrainingSetScores::Skip),
                             scoresInView(contents), context.showsTruth());
    panel.title = "Scores";
    return panel;
}

}  // namespace plab
