// §4.3: by how much the spoken word's product of outputs beats that of its best rival.
#include <numbers>

#include "core/analysis/measures.h"
#include "core/base/statistics.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr int leadBins = 48;
constexpr std::size_t mostPlottedWords = 6;

/// Returns, for each word that is plotted, the log₁₀ of that ratio at each of its utterances.
std::vector<Array> leadsOf(const Utterances& utterances, std::size_t words, const Matrix& factors) {
    std::vector<Array> leads;
    for (std::size_t spoken = 0; spoken < std::min(words, mostPlottedWords); ++spoken) {
        Matrix scores = utterances.logScores(factors, spoken);
        const Array own = scores.row(static_cast<Index>(spoken));
        scores.row(static_cast<Index>(spoken)).setConstant(-infinity);
        leads.emplace_back((own - scores.colwise().maxCoeff().transpose().array()) / std::numbers::ln10);
    }
    return leads;
}

/// A word of one class throughout has that class's colour.
Ink wordInk(const PlotContext& context, std::size_t index) {
    const std::vector<WordSpec>& words = context.experiment().words;
    const bool areRuns = std::ranges::all_of(words, [](const WordSpec& word) {
        return std::ranges::count(word.classes, word.classes[0]) == std::ssize(word.classes);
    });
    return areRuns ? context.classInk(words[index].classes[0])
                   : Ink::ofClass(static_cast<int>(context.experiment().classes.size() + index));
}

Panel leadsPanel(const PlotContext& context, std::string title, const std::vector<Array>& leads,
                 Interval range, double opacity) {
    Panel panel{.title = std::move(title),
                .x = {.title = "log₁₀ of the spoken word's product over its best rival's", .range = range},
                .y = {.title = "% of utterances", .range = {0, 1}}};
    panel.shades.push_back({"", {-infinity, 0}, everywhere, {Ink::Role::Warning, 0, 0.09}});
    const double width = range.length() / leadBins;
    for (std::size_t w = 0; w < leads.size(); ++w) {
        Array heights = Array::Zero(leadBins);
        for (const double lead : leads[w]) {
            if (range.contains(lead)) {
                heights[std::min(leadBins - 1, static_cast<int>((lead - range.low) / width))] +=
                    100 / static_cast<double>(leads[w].size());
            }
        }
        const std::vector<double> middles =
            toList(Array::LinSpaced(leadBins, range.low + width / 2, range.high - width / 2));
        const std::string& name = context.experiment().words[w].name;
        const Ink ink = wordInk(context, w).faded(opacity);
        panel.bands.push_back({"", middles, std::vector<double>(leadBins), toList(heights), ink.faded(0.15)});
        panel.curves.push_back({panel.title + ":" + name, middles, toList(heights), {ink, 2.2}});
        panel.legend.push_back(
            {name + ": " + percentText((leads[w] < 0).cast<double>().mean(), 0) + " lost", {ink, 7}});
        panel.y.range.high = std::max(panel.y.range.high, 1.25 * heights.maxCoeff());
    }
    panel.curves.push_back({"", {0, 0}, {0, 1000}, {{Ink::Role::Warning}, 1.3}});
    panel.labels.push_back({"a wrong word wins", range.low / 2, infinity, {Ink::Role::Warning}});
    return panel;
}

}  // namespace

std::vector<Panel> wordsPlots(PlotContext& context) {
    const Truth& truth = *context.scene().truth;
    const Vocabulary words = decisionRule(context.experiment()).words;
    const ShownNetwork* network = context.chosen();
    if (words.empty() || (network == nullptr && !context.showsTruth())) {
        return {messagePanel("Words", words.empty() ? "Choose Edit → Add a Word" : "No network is shown")};
    }
    const Utterances utterances(words, truth.points(), 32'768);
    if (!utterances.exist()) {
        return {messagePanel("Words", "A word has a class that never occurs")};
    }
    const Matrix outputs =
        network != nullptr ? network->state->rawPredictor()(truth.points().inputs) : truth.points().targets;
    const std::vector<Array> raw = leadsOf(utterances, words.size(), asProbabilities(outputs));
    const std::vector<Array> scaled =
        leadsOf(utterances, words.size(),
                scaledOutputs(outputs, network != nullptr ? network->trained().priors() : truth.priors));

    std::vector<double> all;
    for (const std::vector<Array>* leads : {&raw, &scaled}) {
        for (const Array& own : *leads) {
            all.insert(all.end(), own.begin(), own.end());
        }
    }
    std::ranges::sort(all);
    const double high = std::max(1.0, quantileOfSorted(all, 0.995));
    const Interval range = Interval{std::min(-high / 3, quantileOfSorted(all, 0.005)), high}.padded(0.1);
    const double opacity = network != nullptr ? network->dimmed({}).opacity : 1;
    std::vector panels{leadsPanel(context, "Raw outputs, multiplied", raw, range, opacity),
                       leadsPanel(context, "Divided by the priors first", scaled, range, opacity)};
    panels[0].x.title.clear();
    panels[0].note = (network != nullptr ? network->name : "the true posteriors") +
                     (words.size() > mostPlottedWords ? "; first 6 words" : "");
    return panels;
}

}  // namespace plab
