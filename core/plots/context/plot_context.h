#pragma once

#include <map>

#include "core/analysis/decision_rule.h"
#include "core/experiment/source/source.h"
#include "core/figure/figure.h"
#include "core/plots/context/framing.h"
#include "core/plots/context/subject.h"
#include "core/runs/scene.h"

namespace plab {

/// This is the opacity of whatever is from before an edit.
inline constexpr double staleOpacity = 0.35;

/// A network that has curves to show.
struct ShownNetwork {
    int index = 0;
    std::string name;
    const NetworkState* state = nullptr;
    int line = 0;

    /// Its line style in the given ink, dimmed if it is from before an edit.
    Stroke stroke(Ink ink = {}) const { return {dimmed(ink), 1.7, line}; }
    Ink dimmed(Ink ink) const { return ink.faded(state->stale ? staleOpacity : 1); }
    const TrainedNetwork& trained() const { return *state->trained; }
};

/// The wide line of whatever is exactly known.
inline Stroke truthStroke(Ink ink = {}) {
    return {ink.faded(0.5), 5.5};
}

/// What the builders of one figure share, each part computed once. The subject must outlive it.
class PlotContext {
public:
    explicit PlotContext(const FigureSubject& subject);

    const FigureSubject& subject() const { return subject_; }
    const DocumentContents& contents() const { return subject_.contents; }
    const ViewSettings& view() const { return contents().view; }
    const Scene& scene() const { return subject_.scene; }
    const Experiment& experiment() const { return scene().experiment; }
    const SourcePhrases& phrases() const { return phrasesFor(experiment()); }
    const Framing& framing() const { return framing_; }
    const std::string& className(int index) const { return experiment().classes.at(index).name; }

    Ink classInk(int index) const { return Ink::ofClass(experiment().classes.at(index).colour); }

    /// Whether anything may be drawn that gives the true posteriors away.
    bool showsTruth() const { return view().truth && hasTruePosteriors(experiment()); }
    /// Whether a table's observed class frequencies stand in their place.
    bool showsObserved() const { return view().truth && !showsTruth(); }

    bool shows(Detail detail) const {
        return !subject_.isExported || !contents().figure.hidden.contains(detail);
    }
    InputName inputName(int input) const { return nameOf(contents().inputs, experiment(), input); }

    /// One for each class, with the inputs in use; none for a table.
    const std::vector<Mixture>& likelihoods() const { return likelihoods_; }
    /// Those that the components have of their own, and that handles can therefore move.
    Index writtenInputs() const { return inputCount(likelihoodsOf(experiment()).front().front().shape); }

    const InputSpace& space() const { return space_; }
    /// The positions along the line at which curves are drawn, and the inputs there.
    const Matrix& inputs() const { return inputs_; }
    const std::vector<double>& grid() const { return grid_; }
    /// NaN for a table.
    const BayesRule& bayes() const { return bayes_; }
    const std::vector<int>& shownClasses() const { return classes_; }
    const std::vector<ShownNetwork>& networks() const { return networks_; }
    /// The one network of plots that show only one; null if it has no curves.
    const ShownNetwork* chosen() const;

    /// Returns that network's place among the experiment's, if it has curves.
    std::optional<int> chosenIndex() const {
        return chosen() != nullptr ? std::optional(chosen()->index) : std::nullopt;
    }

    /// Unless outputs are sets of classes, these are the classes.
    const std::vector<int>& shownOutputs() const { return shownOutputs_; }
    const std::string& outputName(int index) const { return outputNames_.at(index); }
    Ink outputInk(int index) const { return Ink::ofClass(outputColour(experiment(), index)); }
    /// Returns the output that a plot of just one shows: the one shown alone, or else the positive class's,
    /// or the last set's.
    int focusOutput() const {
        return shownOutputs_.size() > 1 && isOneOfM(experiment()) ? positiveClass(experiment())
                                                                  : shownOutputs_.back();
    }

    /// A network's outputs on the grid, before and after its corrections.
    const Matrix& rawOutputs(const ShownNetwork& network);
    Matrix outputs(const ShownNetwork& network) {
        return network.state->correction.apply(rawOutputs(network));
    }

    /// A network's corrected outputs at the points that scores are taken over, and its decisions there.
    struct Judged {
        Matrix outputs;
        Confusion confusion;
    };
    /// Without a network, it judges the Bayes rule.
    const Judged& judged(const ShownNetwork* network);

    /// A curve over the grid for each shown output, in that output's colour and otherwise like `style`.
    void addOutputCurves(Panel& panel, const std::string& source, const Matrix& values, Stroke style) const;

    /// An empty plot over the input axis.
    Panel inputPanel(std::string title, Axis y) const;
    /// An empty plot over the two inputs.
    Panel planePanel(std::string title) const;
    /// Whether those two are in one unit, so that a map should show a circle as round.
    bool hasEqualScales() const;
    /// Whether there are inputs that the maps and the slice hold at their medians.
    bool holdsInputs() const { return inputCount(experiment()) > 2; }
    /// Adds a row's place on the map, shaken about within a category's band so that rows do not hide each
    /// other. A row with a gap there has none.
    void addToMap(Dots& dots, const Matrix& rows, Index n) const;
    /// The input that flows through a network's diagram.
    Vector probe() const;
    /// Its position along the line, if it lies on it.
    std::optional<double> probeOnLine() const;
    /// The newest training set; null until a network has one.
    const TrainingSet* trainingSet() const;
    /// Shades what lies outside the bulk.
    void shadeTails(Panel& panel) const;
    void addNetworkLegend(Panel& panel) const;
    void addChosenLegend(Panel& panel) const;
    void addClassLegend(Panel& panel) const;

private:
    Axis inputAxis(int input, Interval range) const;

    const FigureSubject& subject_;
    Framing framing_;
    InputSpace space_;
    std::vector<Mixture> likelihoods_;
    Matrix inputs_;
    std::vector<double> grid_;
    BayesRule bayes_;
    std::vector<int> classes_;
    std::vector<std::string> outputNames_;
    std::vector<int> shownOutputs_;
    std::vector<ShownNetwork> networks_;
    std::map<int, Matrix> outputs_;
    std::map<const ShownNetwork*, Judged> judged_;
};

/// The networks that are switched on and have outputs.
std::vector<ShownNetwork> shownNetworks(const Scene& scene);

Curve horizontalLine(std::string series, Interval across, double y, Stroke stroke);

}  // namespace plab
