#pragma once

#include "core/runs/scene.h"

namespace plab {

/// A stretch of a lesson's text.
struct TextPiece {
    std::string text;
    bool isNumber = false;
};

using LiveText = std::vector<TextPiece>;

/// A number that a lesson can quote as {SOURCE:KEY}. SOURCE is a network's name, `true` or `guess`.
struct Quotable {
    std::string key;
    std::string label;
};

std::vector<Quotable> quotables();

/// `text` with its numbers taken from the scene. {SOURCE:CLASS@X} is an output at an input, where CLASS may
/// be `sum` and X may be `x`, the view's own. Braces that name nothing stay as they are, so a slip shows.
LiveText liveText(const std::string& text, const Setup& setup, const Scene& scene, const SceneScores& scores);

}  // namespace plab
