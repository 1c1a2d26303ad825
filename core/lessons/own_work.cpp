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
bool showsOwnWork(const Work& work, OfferedControls controls) {
    const LessonStep* step = reachedStep(work);
    if (step == nullptr) {
        return work.lesson.steps.empty() || !hasSameContent(work, work.lesson.start);
    }
    const Setup written = setupOf(*step);
    return !hasSameContent(work, written) &&
           (controls == OfferedControls::AreWork ||
            !hasSameContent(withControlsAtRest(work, *step), withControlsAtRest(written, *step)));
}

/// Pointers into a work.
struct OwnParts {
    std::vector<const Setup*> setups;
    std::vector<const Setup*> sketches;  ///< Of which only the guesses count
};

OwnParts ownPartsOf(const Work& work, OfferedControls controls) {
    OwnParts parts;
    const auto add = [&parts](const Setup& setup, bool isOwn) {
        if (isOwn) {
            parts.setups.push_back(&setup);
        }
        if (!setup.guesses.empty()) {
            parts.sketches.push_back(&setup);
        }
    };
    add(work, showsOwnWork(work, controls));
    for (const SetAside& aside : work.setAside) {
        const auto isWrittenBy = [&aside](const LessonStep& step) {
            return hasSameContent(aside.setup, setupOf(step));
        };
        add(aside.setup, aside.setup.guesses.empty() || std::ranges::none_of(work.lesson.steps, isWrittenBy));
    }
    return parts;
}

template <class Same>
bool areSameSets(const std::vector<const Setup*>& one, const std::vector<const Setup*>& other,
                 const Same& same) {
    const auto covers = [&same](const auto& all, const auto& some) {
        return std::ranges::all_of(some, [&](const Setup* wanted) {
            return std::ranges::any_of(all, [&](const Setup* held) { return same(*held, *wanted); });
        });
    };
    return covers(one, other) && covers(other, one);
}

}  // namespace

bool holdsSameWork(const Work& one, const Work& other, OfferedControls controls) {
    if (one.title != other.title || one.lesson != other.lesson) {
        return false;
    }
    const OwnParts first = ownPartsOf(one, controls);
    const OwnParts second = ownPartsOf(other, controls);
    return areSameSets(first.setups, second.setups, hasSameContent) &&
           areSameSets(first.sketches, second.sketches,
                       [](const Setup& a, const Setup& b) { return a.guesses == b.guesses; });
}

std::string labelOf(const SetAside& aside, const Work& work) {
    const bool hasStep = aside.step >= 1 && aside.step <= std::ssize(work.lesson.steps);
    const Setup other = hasStep ? setupOf(work.lesson.steps[aside.step - 1]) : work.setup();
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

void bringBack(Work& work, std::size_t index, OfferedControls controls) {
    SetAside wanted = work.setAside.at(index);
    work.setAside.erase(work.setAside.begin() + static_cast<std::ptrdiff_t>(index));
    if (showsOwnWork(work, controls) || !work.guesses.empty()) {
        setAside(work);
    }
    work.setup() = std::move(wanted.setup);
    if (wanted.step >= 1 && wanted.step <= std::ssize(work.lesson.steps)) {
        work.place.step = wanted.step;
    }
    work.place.exploring = reachedStep(work) != nullptr;
}

void goToStep(Work& work, int number, OfferedControls controls) {
    Work reached = atStep(work, number);
    if (reached.guesses == work.guesses) {
        work.guesses.clear();  // They come along
    }
    if (showsOwnWork(work, controls) || !work.guesses.empty()) {
        setAside(work);
    }
    reached.setAside = std::move(work.setAside);
    work = std::move(reached);
    // A guess that was left at such a step is found there again.
    const auto left = std::ranges::find_if(work.setAside, [&work](const SetAside& aside) {
        return work.guesses.empty() && !aside.setup.guesses.empty() && hasSameContent(aside.setup, work);
    });
    if (left != work.setAside.end()) {
        work.guesses = left->setup.guesses;
        work.setAside.erase(left);
    }
}

void goToBeginning(Work& work) {
    const bool isAtOwnWork = work.place.exploring && showsOwnWork(work, OfferedControls::AreWork);
    const bool isPastFirst = work.place.step > 1 || work.place.exploring;
    if (!work.lesson.steps.empty() && isPastFirst && !isAtOwnWork &&
        std::ssize(work.setAside) < limits::setAside) {
        goToStep(work, 1, OfferedControls::AreWork);
    }
}

SetAside furthestOwnWork(const Work& work) {
    const OwnParts own = ownPartsOf(work, OfferedControls::AreWork);
    const auto isOwn = [&own](const Setup& setup) { return std::ranges::count(own.setups, &setup) > 0; };
    const SetAside* furthest = nullptr;
    for (const SetAside& aside : work.setAside) {
        if (isOwn(aside.setup) && (furthest == nullptr || aside.step >= furthest->step)) {
            furthest = &aside;
        }
    }
    const bool isOnScreen = furthest == nullptr || (isOwn(work) && work.place.step >= furthest->step);
    return isOnScreen ? SetAside{work.place.step, work.setup()} : *furthest;
}

void removeStep(Work& work, OfferedControls controls) {
    const int number = work.place.step;
    if (work.lesson.steps.size() > 1) {
        goToStep(work, number > 1 ? number - 1 : 2, controls);
    }
    work.lesson.steps.erase(work.lesson.steps.begin() + number - 1);
    renumberSteps(work,
                  [number](int step) { return step == number ? 0 : step - static_cast<int>(step > number); });
    if (work.lesson.steps.empty()) {
        work.lesson = {};
        work.place = {};
    }
}

}  // namespace plab
