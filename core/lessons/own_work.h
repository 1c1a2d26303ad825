#pragma once

#include "core/experiment/work.h"

namespace plab {

// What the user made, told apart from what a lesson gave them and from how they look at it.

/// Whether moving a control that the step offers makes something. In a built-in lesson it does not, so that a
/// lecture is never stopped by a question.
enum class OfferedControls : std::uint8_t { AreWork, AreFree };

/// Whether each holds all that was made in the other. The view and the place in the lesson do not count, and
/// neither does whether something is on screen or set aside.
bool holdsSameWork(const Work& one, const Work& other, OfferedControls controls);

/// Names a setup that is set aside by its step, and by how it differs from that step or else from the screen.
std::string labelOf(const SetAside& aside, const Work& work);
/// Puts one of those back on screen, at its step. What was made there is set aside in its turn.
void bringBack(Work& work, std::size_t index, OfferedControls controls);

/// Shows a step as it was written. What the user made of the present one is set aside.
void goToStep(Work& work, int number, OfferedControls controls);
/// Puts a lesson that has just been opened at its first step, unless it was saved in the middle of exploring
/// something of the user's own.
void goToBeginning(Work& work);
/// The newest of what the user made at the furthest step where they made anything, whether it is on screen or
/// set aside. If they made nothing, it is the screen.
SetAside furthestOwnWork(const Work& work);
/// Of the step that was reached. It goes to the one before.
void removeStep(Work& work, OfferedControls controls);

}  // namespace plab
