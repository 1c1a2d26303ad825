#include "core/io/documents/curriculum.h"

#include "core/io/documents/documents.h"

namespace plab {

const std::vector<ExampleGroup>& exampleGroups() {
    static const std::vector<ExampleGroup> groups{
        {"First steps", {"pair", "three-overlapping", "narrow-inside-wide"}},
        {"The paper's problems", {"paper-three-class", "paper-two-class", "most-accurate"}},
        {"Priors and losses", {"rare-class", "balanced-training", "costly-miss"}},
        {"When outputs mislead", {"overconfident", "noisy-labels", "sets-of-classes"}},
        {"Two inputs",
         {"two-inputs-three-class", "two-inputs-inside", "two-inputs-xor", "two-inputs-ripley",
          "two-sensors"}},
        {"From the textbooks", {"haykin", "duda-hart-stork", "words"}},
        {"Curves and heavy tails", {"moons", "circles", "spirals", "cauchy"}},
        {"Many inputs", {"twonorm", "threenorm", "ringnorm", "waveform", "led", "trunk"}},
        {"Real data", {"crabs"}}};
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
