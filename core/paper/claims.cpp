#include "core/paper/claims.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace plab {
namespace {

struct PaperProblem {
    std::string name;
    Experiment networks;  ///< With the MLP, the RBF and the GMDH, in that order
    Experiment costs;     ///< With an MLP for each cost
};

class ClaimsReport {
public:
    ClaimsReport(Trials& trials, std::vector<PaperProblem> problems)
        : trials_(trials), problems_(std::move(problems)) {}

    std::string write() {
        text_ = fmt::format(
            "# The claims of section 3\n\nRichard and Lippmann (1991), recomputed by `posteriorlab paper`. "
            "Each measure is a median over "
            "seeds 1 to {}. A comparison pairs the runs of each seed, and is reproduced if a one-sided sign "
            "test gives under 0.05. "
            "The paper states no bounds: those below are ours.\n",
            trials_.seeds());
        estimation();
        tails();
        extraNodes();
        sums();
        trainingSize();
        networkSize();
        costs();
        sensitivity();
        return text_;
    }

private:
    void claim(const std::string& title, const std::string& measure) {
        text_ +=
            fmt::format("\n## {}\n\n{}\n\n| Case | Measure | Verdict |\n|---|---|---|\n", title, measure);
    }
    void row(const std::string& subject, const Finding& finding) {
        text_ += fmt::format("| {} | {} | {} |\n", subject, finding.measure, finding.verdict);
    }
    void forEachNetwork(const std::function<Finding(const Trial&)>& find) {
        for (const PaperProblem& problem : problems_) {
            for (const NetworkSpec& network : problem.networks.networks) {
                row(problem.name + ", " + network.name, find(trials_.of(problem.networks, network.options)));
            }
        }
    }
    const Trial& trialOf(const PaperProblem& problem, int network) {
        return trials_.of(problem.networks, problem.networks.networks.at(network).options);
    }

    void estimation() {
        claim("All three networks estimate the posteriors",
              "Distance from truth over the bulk; it must be under 0.05.");
        forEachNetwork([](const Trial& trial) { return findMedianBelow(trial.distance, 0.05); });
        claim("They do so best where data are dense",
              "Distance in the tails against distance over the bulk.");
        forEachNetwork([](const Trial& trial) { return findLarger(trial.tails, trial.distance); });
    }

    void tails() {
        claim("In the tails the MLP is best",
              "Each other network's distance in the tails against the MLP's.");
        for (const PaperProblem& problem : problems_) {
            row(problem.name + ", RBF", findLarger(trialOf(problem, 1).tails, trialOf(problem, 0).tails));
            row(problem.name + ", GMDH", findLarger(trialOf(problem, 2).tails, trialOf(problem, 0).tails));
        }
        claim("In the tails the RBF falls to 0 and the GMDH is erratic",
              "The largest size of any output, five deviations of the data from their mean, where the truth "
              "is near 1. "
              "The RBF's must be under 0.1, and the GMDH's over 2.");
        for (const PaperProblem& problem : problems_) {
            row(problem.name + ", RBF", findMedianBelow(trialOf(problem, 1).farOutput, 0.1));
            row(problem.name + ", GMDH", findMedianAbove(trialOf(problem, 2).farOutput, 2));
        }
    }

    void extraNodes() {
        const std::vector<std::tuple<std::string, bool, int>> changes{
            {"a constant node", true, 0}, {"2 tail nodes", false, 2}, {"6 tail nodes", false, 6}};
        for (const bool inTails : {false, true}) {
            claim(inTails ? "The same, in the tails"
                          : "The RBF is no more accurate with a constant node or with tail nodes",
                  std::string(inTails ? "Distance in the tails" : "Distance from truth over the bulk") +
                      ", with the extra nodes against without. The claim fails if the sign test finds them "
                      "to help.");
            const Measures Trial::*measure = inTails ? &Trial::tails : &Trial::distance;
            for (const PaperProblem& problem : problems_) {
                for (const auto& [name, hasBias, tailNodes] : changes) {
                    auto options = std::get<RbfOptions>(problem.networks.networks.at(1).options);
                    options.bias = hasBias;
                    options.tailNodes = tailNodes;
                    row(problem.name + ", " + name,
                        findNoSmaller(trials_.of(problem.networks, options).*measure,
                                      trialOf(problem, 1).*measure));
                }
            }
        }
    }

    void sums() {
        claim("Outputs sum to one without a constraint",
              "The mean of \\|sum − 1\\| over the bulk; it must be under 0.05. A sum that is exact to "
              "rounding in most seeds is an algebraic "
              "identity and no evidence: softmax is normalised, and least-squares fits of 1-of-M targets on "
              "one basis that holds a constant sum to one.");
        const auto find = [](const Trial& trial) {
            return medianOf(trial.sumDeviation) < 1e-8 ? Finding{"under 1e-08", "an algebraic identity"}
                                                       : findMedianBelow(trial.sumDeviation, 0.05);
        };
        forEachNetwork(find);
        for (const PaperProblem& problem : problems_) {
            row(problem.name + ", MLP with softmax",
                find(trials_.of(problem.costs, problem.costs.networks.back().options)));
        }
    }

    void trainingSize() {
        claim("Accuracy falls with fewer samples",
              "Distance from truth on the two-class problem, with fewer samples per class against more.");
        for (const NetworkSpec& network : problems_.front().networks.networks) {
            const auto distanceWith = [&](int perClass) {
                Experiment smaller = problems_.front().networks;
                smaller.training.samples = 2 * perClass;
                return trials_.of(smaller, network.options).distance;
            };
            row(network.name + ", 3,000 against 4,000", findLarger(distanceWith(3000), distanceWith(4000)));
            row(network.name + ", 1,000 against 3,000", findLarger(distanceWith(1000), distanceWith(3000)));
        }
    }

    void networkSize() {
        claim("Accuracy falls with fewer nodes",
              "Distance from truth on the two-class problem, with fewer nodes against more.");
        const Experiment& problem = problems_.front().networks;
        for (const int index : {0, 1}) {
            const NetworkSpec& network = problem.networks.at(index);
            const auto distanceWith = [&](int nodes) {
                NetworkOptions options = network.options;
                familyOf(options).resize(options, nodes);
                return trials_.of(problem, options).distance;
            };
            row(network.name + ", 12 against 24", findLarger(distanceWith(12), distanceWith(24)));
            row(network.name + ", 4 against 12", findLarger(distanceWith(4), distanceWith(12)));
        }
    }

    void costs() {
        claim("The three costs are comparable",
              "Distance from truth with squared error, cross-entropy and normalized likelihood, each with "
              "the paper's step and momentum. "
              "The worst must be under 1.5 times the best.");
        for (const PaperProblem& problem : problems_) {
            Measures medians;
            std::vector<std::string> texts;
            for (const NetworkSpec& network : problem.costs.networks) {
                texts.push_back(shortText(
                    medians.emplace_back(medianOf(trials_.of(problem.costs, network.options).distance)), 2));
            }
            row(problem.name,
                {joined(texts),
                 std::ranges::max(medians) < 1.5 * std::ranges::min(medians) ? reproduced : notReproduced});
        }
    }

    /// The worst median distance over the best, as one setting takes each of `values`.
    double worstOverBest(const Experiment& problem, MlpOptions options, double MlpOptions::*setting,
                         const std::vector<double>& values) {
        Measures medians;
        for (const double value : values) {
            options.*setting = value;
            medians.push_back(medianOf(trials_.of(problem, options).distance));
        }
        return std::ranges::max(medians) / std::ranges::min(medians);
    }

    void sensitivity() {
        for (const bool withOne : {false, true}) {
            claim(withOne ? "The same, with momentum up to 1"
                          : "Accuracy is more sensitive to step than to momentum",
                  withOne ? "The paper's range of momentum ends at 1, where no change ever dies away."
                          : "The worst distance from truth over the best, as the step goes from 0.001 to "
                            "0.5, against the same as the momentum goes "
                            "from 0.05 to 0.9. The other setting stays at the paper's value.");
            std::vector<double> momenta{0.05, 0.3, 0.6, 0.9};
            momenta.resize(withOne ? 5 : 4, 1);
            for (const PaperProblem& problem : problems_) {
                for (const NetworkSpec& network : problem.costs.networks) {
                    const auto& options = std::get<MlpOptions>(network.options);
                    const double step = worstOverBest(problem.costs, options, &MlpOptions::step,
                                                      {0.001, 0.005, 0.01, 0.05, 0.1, 0.5});
                    const double momentum =
                        worstOverBest(problem.costs, options, &MlpOptions::momentum, momenta);
                    row(problem.name + ", " + network.name,
                        {fmt::format("{:.1f}× against {:.1f}×", step, momentum),
                         step > momentum ? reproduced : notReproduced});
                }
            }
        }
    }

    Trials& trials_;
    std::vector<PaperProblem> problems_;  ///< The two-class problem first
    std::string text_;
};

}  // namespace

std::string claimsReport(Trials& trials, const std::function<Experiment(const std::string&)>& load) {
    return ClaimsReport(trials, {{"Two classes", load("paper-figure-3b"), load("paper-figure-7b")},
                                 {"Three classes", load("paper-figure-3a"), load("paper-figure-7a")}})
        .write();
}

}  // namespace plab
