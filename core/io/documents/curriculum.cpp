#include "core/io/documents/curriculum.h"

#include <map>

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
          {"cauchy", "Heavy tails"},
          {"masking", "Least squares hides a class.", "posteriors"},
          {"fukunaga-i-i", "Eight inputs, and two means"},
          {"fukunaga-i-4i", "Eight inputs, and two spreads"},
          {"fukunaga-i-lambda", "Both differ, input by input.", "profile"}}},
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
          {"trunk", "The curse of dimensionality", "profile"},
          {"double-descent", "Worse with more inputs, then better"}}},
        {"Real data", {{"crabs", "A table, with no known truth"}}}};
    return groups;
}

std::string noticeFor(const std::string& example) {
    static const std::map<std::string, std::string> notices{
        {"healthy-or-sick",
         "From samples alone, a network (thin lines) learns the true probabilities (wide lines). <b>Drag a "
         "dot</b> to change them."},
        {"pair",
         "Three kinds of network reach the same wide curves. They part only in the shaded tails, where data "
         "are scarce."},
        {"three-overlapping",
         "The middle class wins in the middle, although its posterior stays far from 1."},
        {"narrow-inside-wide",
         "The wide class wins on both sides of the narrow one, so there are two boundaries."},
        {"paper-three-class",
         "The networks follow the truth where there are samples. Watch the GMDH leave it in the tails."},
        {"paper-two-class",
         "The true posterior rises, falls and rises again, and the networks have to find both turns."},
        {"most-accurate",
         "The two networks differ in how they are trained. Compare their distances from the truth."},
        {"words",
         "Raw outputs favour the word of common sounds. Dividing them by the priors makes the contest fair."},
        {"rare-class",
         "The posteriors cross far inside the rare class's territory. Click a class and drag its prior."},
        {"balanced-training",
         "Trained on equal shares, the network overrates the rare class. The Decisions card can correct "
         "that."},
        {"costly-miss",
         "A miss costs ten false alarms, so the decision changes far below a posterior of 0.5."},
        {"overconfident",
         "This network has learnt 60 samples by heart. Drag the timeline back to see it before it did."},
        {"noisy-labels", "One label in ten is wrong, so the outputs level off short of 0 and 1."},
        {"sets-of-classes",
         "Each output stands for a set of classes. The sets overlap, so the outputs need not sum to one."},
        {"two-inputs-three-class",
         "Compare each network's boundary with the wide true one. Drag A or B to move the slice."},
        {"two-inputs-inside", "One class lies inside the other, so the boundary is a closed curve."},
        {"two-inputs-xor", "Each class has two opposite corners, which no straight line can separate."},
        {"two-inputs-ripley", "Each class has two clusters, and the best boundary bends between them."},
        {"two-sensors",
         "Two of the networks see one input each. Compare the two ways of multiplying their outputs."},
        {"haykin", "The best boundary is a circle, which the linear classifier cannot draw."},
        {"duda-hart-stork",
         "The classes differ in shape, so the best boundary curves. Point at the Bayes row for bounds on its "
         "error."},
        {"cauchy",
         "Far out, heavy tails bring the posteriors back towards 0.5. See which classifiers follow."},
        {"moons",
         "The boundary winds between the arcs, and logistic regression can only cut straight across."},
        {"circles",
         "No straight line separates two rings, so logistic regression does little better than guessing."},
        {"spirals", "The boundary winds round and round. See which classifier keeps up with it."},
        {"twonorm",
         "Dots on the diagonal are exact outputs. The boundary is flat, so logistic regression is enough."},
        {"threenorm", "One class lies on both sides of the other. Point at a dot to see that one case."},
        {"ringnorm", "The classes differ mostly in their spread, which is just what QDA looks for."},
        {"waveform",
         "Neighbouring inputs repeat each other, so naive Bayes is too sure. Point at a dot to see that "
         "case."},
        {"led",
         "The seven bits are independent, so naive Bayes lies on the diagonal. Point at a dot to see that "
         "case."},
        {"trunk",
         "There are only 20 samples. Change the number of inputs, and compare the error with the best "
         "possible."},
        {"masking",
         "A straight line for the middle class is nearly level, so least squares hardly ever chooses it."},
        {"fukunaga-i-i",
         "The classes differ only in their means. LDA has the fewest numbers to learn, and comes closest."},
        {"fukunaga-i-4i", "The classes differ only in their spread, so LDA can do no better than guess."},
        {"fukunaga-i-lambda",
         "Both the means and the spreads differ. QDA has just that form, and the others fall behind."},
        {"double-descent",
         "The error peaks where there are as many weights as samples, and then falls again."},
        {"crabs",
         "Real data have no known posteriors, so the scores come from rows that were held out of training."}};
    const auto found = notices.find(example);
    return found != notices.end() ? found->second : std::string();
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
