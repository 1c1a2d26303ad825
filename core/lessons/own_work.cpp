#include "core/lessons/own_work.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/differences.h"
#include "core/lessons/controls.h"
#include "core/lessons/steps.h"

namespace plab {
namespace {

/// With each control that the step offers where the step has it.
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

/// Whether the screen holds more than the lesson put there, guesses aside.
bool showsOwnWork(const DocumentContents& contents, OfferedControls controls) {
    const LessonStep* step = reachedStep(contents);
    if (step == nullptr) {
        return contents.lesson.steps.empty() || !hasSameContent(contents, contents.lesson.start);
    }
    const Setup written = setupOf(*step);
    return !hasSameContent(contents, written) &&
           (controls == OfferedControls::AreWork ||
            !hasSameContent(withControlsAtRest(contents, *step), withControlsAtRest(written, *step)));
}

}  // namespace

OwnParts ownPartsOf(const DocumentContents& contents, OfferedControls controls) {
    OwnParts parts;
    const auto add = [&parts](const Setup& setup, bool isOwn) {
        if (isOwn) {
            parts.setups.push_back(&setup);
        }
        if (!setup.guesses.empty()) {
            parts.sketches.push_back(&setup);
        }
    };
    add(contents, showsOwnWork(contents, controls));
    for (const SetAside& aside : contents.setAside) {
        const auto isWrittenBy = [&aside](const LessonStep& step) {
            return hasSameContent(aside.setup, setupOf(step));
        };
        add(aside.setup,
            aside.setup.guesses.empty() || std::ranges::none_of(contents.lesson.steps, isWrittenBy));
    }
    return parts;
}

std::string labelOf(const SetAside& aside, const DocumentContents& contents) {
    const bool hasStep = aside.step >= 1 && aside.step <= std::ssize(contents.lesson.steps);
    const Setup other = hasStep ? setupOf(contents.lesson.steps[aside.step - 1]) : contents.setup();
    std::vector<std::string> words = differencesOf(aside.setup.experiment, other.experiment);
    for (const auto& [differs, word] : {std::pair(!aside.setup.guesses.empty(), "a guess"),
                                        {aside.setup.pins != other.pins, "pins"},
                                        {aside.setup.swept != other.swept, "a sweep"}}) {
        if (differs) {
            words.emplace_back(word);
        }
    }
    return (hasStep ? fmt::format("Step {}: ", aside.step) : "Earlier: ") +
           (words.empty() ? "other settings" : joined(words));
}

void bringBack(DocumentContents& contents, std::size_t index, OfferedControls controls) {
    SetAside wanted = contents.setAside.at(index);
    contents.setAside.erase(contents.setAside.begin() + static_cast<std::ptrdiff_t>(index));
    if (showsOwnWork(contents, controls) || !contents.guesses.empty()) {
        setAside(contents);
    }
    contents.setup() = std::move(wanted.setup);
    if (wanted.step >= 1 && wanted.step <= std::ssize(contents.lesson.steps)) {
        contents.place.step = wanted.step;
    }
    contents.place.exploring = reachedStep(contents) != nullptr;
}

void goToStep(DocumentContents& contents, int number, OfferedControls controls) {
    DocumentContents reached = atStep(contents, number);
    if (reached.guesses == contents.guesses) {
        contents.guesses.clear();  // They come along
    }
    if (showsOwnWork(contents, controls) || !contents.guesses.empty()) {
        setAside(contents);
    }
    reached.setAside = std::move(contents.setAside);
    contents = std::move(reached);
    // A guess that was left at such a step is found there again.
    const auto left = std::ranges::find_if(contents.setAside, [&contents](const SetAside& aside) {
        return contents.guesses.empty() && !aside.setup.guesses.empty() &&
               hasSameContent(aside.setup, contents);
    });
    if (left != contents.setAside.end()) {
        contents.guesses = left->setup.guesses;
        contents.setAside.erase(left);
    }
}

void goToBeginning(DocumentContents& contents) {
    const bool isAtOwnWork = contents.place.exploring && showsOwnWork(contents, OfferedControls::AreWork);
    const bool isPastFirst = contents.place.step > 1 || contents.place.exploring;
    if (!contents.lesson.steps.empty() && isPastFirst && !isAtOwnWork &&
        std::ssize(contents.setAside) < limits::setAside) {
        goToStep(contents, 1, OfferedControls::AreWork);
    }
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

void removeStep(DocumentContents& contents, OfferedControls controls) {
    const int number = contents.place.step;
    if (contents.lesson.steps.size() > 1) {
        goToStep(contents, number > 1 ? number - 1 : 2, controls);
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
