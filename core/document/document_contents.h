#pragma once

#include "core/document/lesson.h"

namespace plab {

/// This is where the user is in a lesson. Like the view it is saved, but it is not work.
struct LessonPlace {
    int step = 0;  ///< From 1; 0 before the lesson starts
    bool exploring = false;
    bool operator==(const LessonPlace&) const = default;
};

/// A document keeps them under `view`.
const Settings<LessonPlace>& placeSettings();

/// A setup of the user's that had to make way for another.
struct SetAside {
    int step = 0;  ///< That it was made on; 0 for none
    Setup setup;
    bool comesBack = false;  ///< It is how its step was left, and returns to the screen with that step
    bool operator==(const SetAside&) const = default;
};

/// A score as it was on the student's machine.
struct SeenScore {
    int step = 0;
    std::string network;
    std::string key;
    double value = 0;
    bool operator==(const SeenScore&) const = default;
};

/// What handing in adds to a document. In any other document, it has no student.
struct HandIn {
    std::string student;
    std::vector<SeenScore> scores;
    bool operator==(const HandIn&) const = default;
};

/// The whole document, as a value: the setup on screen, and all that waits behind it.
struct DocumentContents : Setup {
    std::string title;
    Lesson lesson;
    LessonPlace place;
    std::vector<SetAside> setAside;
    /// It began as a copy for students, so nothing that is set aside is its author's.
    bool isHandout = false;

    HandIn handIn;

    Setup& setup() { return *this; }
    const Setup& setup() const { return *this; }
    bool operator==(const DocumentContents&) const = default;
};

/// Whether two setups differ only in their view, their guesses, and a sweep that its tab runs by itself.
bool hasSameContent(const Setup& one, const Setup& other);

/// Keeps the setup on screen in the list of those set aside, before something takes its place.
void setAside(DocumentContents& contents, bool comesBack = false);

/// The step that was reached, whether or not the user has left the path; null if there is none.
const LessonStep* reachedStep(const DocumentContents& contents);
/// The step that the user is following; null off the path.
const LessonStep* currentStep(const DocumentContents& contents);

/// Whether the settings on screen come from an answer, which must not reach students.
inline bool isAtTeachersStep(const DocumentContents& contents) {
    return reachedStep(contents) != nullptr && reachedStep(contents)->isForTeacher;
}

/// Visits every experiment in a document, const or not, beginning with the one on screen.
template <class AnyContents, class Visit>
void forEachExperiment(AnyContents& contents, const Visit& visit) {
    const auto visitSetup = [&visit](auto& setup) {
        visit(setup.experiment);
        for (auto& pin : setup.pins) {
            visit(pin.experiment);
        }
        if (setup.swept) {
            visit(setup.swept->experiment);
        }
    };
    visitSetup(contents);
    visitSetup(contents.lesson.start);
    for (auto& step : contents.lesson.steps) {
        visitSetup(step.setup);
    }
    for (auto& aside : contents.setAside) {
        visitSetup(aside.setup);
    }
}

/// The same for those that have a table, which `visit` gets first.
template <class AnyContents, class Visit>
void forEachTable(AnyContents& contents, const Visit& visit) {
    forEachExperiment(contents, [&visit](auto& experiment) {
        if (auto* table = tableOf(experiment)) {
            visit(*table, experiment);
        }
    });
}

/// Visits the options of each network whose outputs are in a file, with the experiment that it is in.
template <class AnyContents, class Visit>
void forEachFileNetwork(AnyContents& contents, const Visit& visit) {
    forEachExperiment(contents, [&visit](auto& experiment) {
        for (auto& network : experiment.networks) {
            if (hasOutputsFile(network)) {
                visit(*givenOf(network), experiment);
            }
        }
    });
}

/// Visits the path of each file that a network reads.
template <class AnyContents, class Visit>
void forEachLinkedFile(AnyContents& contents, const Visit& visit) {
    forEachExperiment(contents, [&visit](auto& experiment) {
        for (auto& network : experiment.networks) {
            if (auto* file = linkedFileOf(network)) {
                visit(*file);
            }
        }
    });
}

/// Returns the path of each script in the document, once.
std::vector<std::string> scriptsIn(const DocumentContents& contents);

/// The tables of those experiments.
std::vector<TableSpec> tablesIn(const DocumentContents& contents);

}  // namespace plab
