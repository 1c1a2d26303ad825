#include "core/io/documents/curriculum.h"

#include "core/io/documents/documents.h"

namespace plab {

const std::vector<ExampleGroup>& exampleGroups() {
    static const std::vector<ExampleGroup> groups{
        {"First steps",
         {{"healthy-or-sick", "One network finds the posteriors.", "posteriors"},
          {"pair", "Three kinds of network, one truth"},
          {"three-overlapping", "A middle class that is never sure"},
          {"narrow-inside-wide", "Two boundaries from two Gaussians"}}},
        {"The paper's problems",
         {{"paper-three-class", "Three Gaussians in a row", "posteriors"},
          {"paper-two-class", "Two interleaved mixtures", "posteriors"},
          {"most-accurate", "The closest that an MLP comes", "posteriors"},
          {"words", "Why outputs are divided by the priors", "words"}}},
        {"Priors and losses",
         {{"rare-class", "Priors move the posteriors.", "posteriors"},
          {"balanced-training", "Train on equal shares, then correct.", "posteriors"},
          {"costly-miss", "Losses move the decision.", "expected-loss"}}},
        {"When outputs mislead",
         {{"overconfident", "Too few samples, too much training", "posteriors"},
          {"noisy-labels", "Wrong labels teach another curve.", "posteriors"},
          {"sets-of-classes", "Outputs need not sum to one.", "posteriors"}}},
        {"Two inputs",
         {{"two-inputs-three-class", "Curved boundaries on a map", "true-map"},
          {"two-inputs-inside", "A boundary that closes", "true-map"},
          {"two-inputs-xor", "No straight line will do.", "true-map"},
          {"two-inputs-ripley", "A classic test of classifiers", "true-map"},
          {"two-sensors", "Combine a network for each input."}}},
        {"From the textbooks",
         {{"haykin", "A circle for a boundary", "true-map"},
          {"duda-hart-stork", "Bounds on the Bayes error"},
          {"cauchy", "Heavy tails"}}},
        {"Curved classes",
         {{"moons", "Two arcs that interlock"},
          {"circles", "A ring round a ring"},
          {"spirals", "Hard for any small network"}}},
        {"Many inputs",
         {{"twonorm", "20 inputs, and a flat boundary"},
          {"threenorm", "20 inputs, and a bent boundary"},
          {"ringnorm", "20 inputs, one class inside the other"},
          {"waveform", "Inputs that rise and fall together", "profile"},
          {"led", "Naive Bayes on seven bits", "profile"},
          {"trunk", "The curse of dimensionality", "profile"}}},
        {"Real data", {{"crabs", "A table, with no known truth"}}}};
    return groups;
}

const std::vector<LessonEntry>& lecture() {
    static const std::vector<LessonEntry> lessons = [] {
        const std::set<std::string> shortPath{"lesson-01-bayes-rule", "lesson-02-outputs-are-posteriors",
                                              "lesson-04-size", "lesson-12-risk", "lesson-20-summary"};
        std::vector<LessonEntry> all;
        for (const std::string& name : lessonNames()) {
            all.push_back({name, exampleTitle(name), shortPath.contains(name), name > *shortPath.rbegin()});
        }
        return all;
    }();
    return lessons;
}

}  // namespace plab
