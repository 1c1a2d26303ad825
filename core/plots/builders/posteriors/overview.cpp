#include <span>
#include <utility>

#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {

void finishOverview(Figure& figure, PlotContext& context) {
    // The samples come first, then the outputs, then their sum or their bias² and variance, and last the
    // decisions.
    const std::span outputs(figure.panels.begin() + 1, figure.panels.end() - 2);
    Panel& under = *(figure.panels.end() - 2);
    const auto setWeightOfOutputs = [outputs](double weight) {
        for (Panel& panel : outputs) {
            panel.weight = weight;
        }
    };
    if (context.experiment().draws.count > 1 && context.experiment().networks.size() > 1) {
        context.addNetworkLegend(under);
    }
    // The fans of the draws need the height.
    if (figure.panels.back().besidePrevious) {
        under.width = 1.7;
        under.weight = 1;
        setWeightOfOutputs(2.6);
    }
    if (const LargestPlot largest = context.view().largest; largest != LargestPlot::Outputs) {
        Panel& enlarged = largest == LargestPlot::Sum ? under : figure.panels.front();
        const double earlier = std::exchange(enlarged.weight, outputs.front().weight);
        setWeightOfOutputs(std::max(1.0, earlier));
    }
}

}  // namespace plab
