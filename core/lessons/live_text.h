#pragma once

#include "core/runs/scene.h"

namespace plab {

/// A stretch of a lesson's text.
struct TextPiece {
    std::string text;
    bool isNumber = false;
};

using LiveText = std::vector<TextPiece>;

/// A place where a text means to quote a number, as {SOURCE:KEY}.
struct Quotation {
    std::size_t begin = 0;  ///< Of its opening brace
    std::string name;       ///< What stands between the braces
    std::string fault;      ///< Why it names no number; empty if it does

    std::size_t end() const { return begin + name.size() + 2; }
};

/// Braces with neither a colon nor an @ in them are ordinary text.
std::vector<Quotation> quotationsIn(const std::string& text, const Setup& setup);

/// Braces that name nothing stay as they are, so a slip shows.
LiveText withNumbers(const std::string& text, const Setup& setup,
                     const std::function<std::string(const std::string&)>& numberNamed);
/// Fills in the text with the numbers of the scene.
LiveText liveText(const std::string& text, const Setup& setup, const Scene& scene, const SceneScores& scores);

}  // namespace plab
