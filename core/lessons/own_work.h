#pragma once

#include "core/document/document_contents.h"

namespace plab {

// What the user made, told apart from what a lesson gave them and from how they look at it.

/// Whether moving a control that the step offers, or sketching a guess, makes something. In homework it does.
/// In a lecture it does not, so that no question about saving stops it.
enum class OfferedControls : std::uint8_t { AreWork, AreFree };

/// Pointers into a document's contents, whether on screen or set aside.
struct OwnParts {
    std::vector<const Setup*> setups;
    // Of the next two, only the guesses count.
    std::vector<const Setup*> sketches;
    std::vector<const Setup*> allSketches;  ///< These include the ones that are no work.
};
OwnParts ownPartsOf(const DocumentContents& contents, OfferedControls controls);

/// Names a setup that is set aside by its step, and by how it differs from that step or else from the screen.
std::string labelOf(const SetAside& aside, const DocumentContents& contents);
/// Puts one of those back on screen, at its step. What was made there is set aside in its turn.
void bringBack(DocumentContents& contents, std::size_t index);

/// Shows a step as the user left it, or else as it was written. What they made of the present one is set
/// aside.
void goToStep(DocumentContents& contents, int number);

/// Whether the step that is being followed is other than it was written, apart from guesses and the view.
bool isStepChanged(const DocumentContents& contents);

/// Shows the step that was reached as it was written.
void resetStep(DocumentContents& contents);
/// The newest of what the user made at the furthest step where they made anything, whether it is on screen or
/// set aside. If they made nothing, it is the screen.
SetAside furthestOwnWork(const DocumentContents& contents);
/// Returns what going to this step would show: the screen, or the step as it was left, or else as it was
/// written.
SetAside workAtStep(const DocumentContents& contents, int number);
/// Returns the setup with each control that the step offers where the step has it.
Setup withControlsAtRest(Setup setup, const LessonStep& step);
/// Removes the step that was reached, and goes to the one before.
void removeStep(DocumentContents& contents);

}  // namespace plab
