#include "core/lessons/own_work.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/differences.h"
#include "core/lessons/controls.h"
#include "core/lessons/steps.h"

namespace plab {

Setup withControlsAtRest(Setup setup, const LessonStep& step) {
    const Settings<Setup> written = controlsOf(step.setup.experiment);
    for (const Setting<Setup>& control : controlsOf(setup.experiment)) {
        const auto same = std::ranges::find_if(
            written, [&](const auto& each) { return each.info.key == control.info.key; });
        if (std::ranges::count(step.controls, control.info.key) > 0 && same != written.end()) {
            control.set(setup, same->get(step.setup));
        }
    }
    if (std::ranges::count(step.controls, newDataControl) > 0) {
        setup.experiment.training.dataDraw = step.setup.experiment.training.dataDraw;
    }
    return setup;
}

namespace {

bool differsFromStep(const Setup& setup, const LessonStep& step, OfferedControls controls) {
    const Setup written = setupOf(step);
    return !hasSameContent(setup, written) &&
           (controls == OfferedControls::AreWork ||
            !hasSameContent(withControlsAtRest(setup, step), withControlsAtRest(written, step)));
}

/// Whether the screen holds more than the lesson put there, guesses aside.
bool showsOwnWork(const DocumentContents& contents, OfferedControls controls = OfferedControls::AreWork) {
    if (const LessonStep* step = reachedStep(contents)) {
        return differsFromStep(contents, *step, controls);
    }
    return contents.lesson.steps.empty() || !hasSameContent(contents, contents.lesson.start);
}

const LessonStep* stepOf(const SetAside& aside, const Lesson& lesson) {
    return aside.step >= 1 && aside.step <= std::ssize(lesson.steps) ? &lesson.steps[aside.step - 1]
                                                                     : nullptr;
}

/// Takes the version in which a step was left out of those set aside. Any older one stays there for good.
std::optional<Setup> takeAsLeft(DocumentContents& contents, int number) {
    std::optional<Setup> left;
    for (std::size_t i = contents.setAside.size(); i-- > 0;) {
        SetAside& aside = contents.setAside[i];
        if (aside.step == number && std::exchange(aside.comesBack, false) && !left) {
            left = std::move(aside.setup);
            contents.setAside.erase(contents.setAside.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return left;
}

/// Returns the setup with the step's own plots and view.
Setup seenAsInStep(Setup setup, const LessonStep& step) {
    Setup written = setupOf(step);
    changeExperiment(written, setup.experiment);
    setup.view = written.view;
    sweepIfShown(setup);
    return setup;
}

bool hasSameClasses(const Experiment& one, const Experiment& other) {
    return one.classes == other.classes && one.source == other.source;
}

}  // namespace

OwnParts ownPartsOf(const DocumentContents& contents, OfferedControls controls) {
    OwnParts parts;
    const auto add = [&](const Setup& setup, bool isOwn, bool isOfStep) {
        if (isOwn) {
            parts.setups.push_back(&setup);
        }
        parts.allSketches.push_back(&setup);
        if (!setup.guesses.empty() && (controls == OfferedControls::AreWork || !isOfStep)) {
            parts.sketches.push_back(&setup);
        }
    };
    // Off the path, the user cannot tell which settings the step offers.
    const bool isOnPath = currentStep(contents) != nullptr;
    add(contents, showsOwnWork(contents, isOnPath ? controls : OfferedControls::AreWork), isOnPath);
    for (const SetAside& aside : contents.setAside) {
        const LessonStep* step = stepOf(aside, contents.lesson);
        add(aside.setup, step == nullptr || differsFromStep(aside.setup, *step, controls), step != nullptr);
    }
    return parts;
}

std::string labelOf(const SetAside& aside, const DocumentContents& contents) {
    const LessonStep* step = stepOf(aside, contents.lesson);
    const Setup other = step != nullptr ? setupOf(*step) : contents.setup();
    std::vector<std::string> words = differencesOf(aside.setup.experiment, other.experiment);
    for (const auto& [differs, word] : {std::pair(!aside.setup.guesses.empty(), "a guess"),
                                        {aside.setup.pins != other.pins, "pins"},
                                        {aside.setup.swept != other.swept, "a sweep"}}) {
        if (differs) {
            words.emplace_back(word);
        }
    }
    return (step != nullptr ? fmt::format("Step {}: ", aside.step) : "Earlier: ") +
           (words.empty() ? "other settings" : joined(words));
}

void bringBack(DocumentContents& contents, std::size_t index) {
    SetAside wanted = contents.setAside.at(index);
    contents.setAside.erase(contents.setAside.begin() + static_cast<std::ptrdiff_t>(index));
    if (showsOwnWork(contents) || !contents.guesses.empty()) {
        setAside(contents, reachedStep(contents) != nullptr);
    }
    if (stepOf(wanted, contents.lesson) != nullptr) {
        contents.place.step = wanted.step;
    }
    contents.setup() = std::move(wanted.setup);
    contents.place.exploring = reachedStep(contents) != nullptr;
    for (SetAside& aside : contents.setAside) {
        aside.comesBack = aside.comesBack && aside.step != contents.place.step;
    }
}

void goToStep(DocumentContents& contents, int number) {
    Setup reached = atStep(contents, number);
    const LessonStep& step = contents.lesson.steps[number - 1];
    if (number == contents.place.step) {
        contents.setup() = seenAsInStep(contents, step);
        contents.place.exploring = false;
        return;
    }
    reached.guesses.clear();
    if (std::optional<Setup> left = takeAsLeft(contents, number)) {
        reached = seenAsInStep(std::move(*left), step);
    }
    if (reached.guesses.empty() && hasSameClasses(reached.experiment, contents.experiment)) {
        reached.guesses = std::exchange(contents.guesses, {});
    }
    if (showsOwnWork(contents) || !contents.guesses.empty()) {
        setAside(contents, reachedStep(contents) != nullptr);
    }
    contents.setup() = std::move(reached);
    contents.place = {number};

    // A guess that was left at another step with the same settings is found here too.
    const auto sketched = std::ranges::find_if(contents.setAside, [&contents](const SetAside& aside) {
        const LessonStep* own = stepOf(aside, contents.lesson);
        return !aside.setup.guesses.empty() && hasSameContent(aside.setup, contents) && own != nullptr &&
               !differsFromStep(aside.setup, *own, OfferedControls::AreWork);
    });
    if (contents.guesses.empty() && sketched != contents.setAside.end()) {
        contents.guesses = sketched->setup.guesses;
        contents.setAside.erase(sketched);
    }
}

bool isStepChanged(const DocumentContents& contents) {
    return currentStep(contents) != nullptr && showsOwnWork(contents);
}

void resetStep(DocumentContents& contents) {
    contents = atStep(contents, contents.place.step);
}

SetAside furthestOwnWork(const DocumentContents& contents) {
    const OwnParts own = ownPartsOf(contents, OfferedControls::AreWork);
    const auto isOwn = [&own](const Setup& setup) { return std::ranges::count(own.setups, &setup) > 0; };
    const SetAside* furthest = nullptr;
    for (const SetAside& aside : contents.setAside) {
        if (isOwn(aside.setup) && (furthest == nullptr || aside.step >= furthest->step)) {
            furthest = &aside;
        }
    }
    const bool isOnScreen = furthest == nullptr || (isOwn(contents) && contents.place.step >= furthest->step);
    return isOnScreen ? SetAside{contents.place.step, contents.setup()} : *furthest;
}

SetAside workAtStep(const DocumentContents& contents, int number) {
    if (number == contents.place.step) {
        return {number, contents.setup()};
    }
    SetAside work{number, setupOf(contents.lesson.steps.at(number - 1))};
    for (const SetAside& aside : contents.setAside) {
        if (aside.step == number && aside.comesBack) {
            work = aside;
        }
    }
    return work;
}

void removeStep(DocumentContents& contents) {
    const int number = contents.place.step;
    if (contents.lesson.steps.size() > 1) {
        goToStep(contents, number > 1 ? number - 1 : 2);
    }
    contents.lesson.steps.erase(contents.lesson.steps.begin() + number - 1);
    renumberSteps(contents,
                  [number](int step) { return step == number ? 0 : step - static_cast<int>(step > number); });
    if (contents.lesson.steps.empty()) {
        contents.lesson = {};
        contents.place = {};
    }
}

}  // namespace plab
