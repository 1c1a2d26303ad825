#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/experiment/experiment.h"

namespace plab {

// Experiments inside PNG and SVG files. The text is in base64, so that no editor reflows it and no name in it
// can be taken for markup.

enum class Carried : std::uint8_t { Nothing, Settings, SettingsAndTable };

/// What a picture of this plot at this tick carries: the experiment without its lesson. Of a table it holds
/// the name but not the folder, and the rows only if asked.
std::string carriedText(Experiment experiment, const std::string& plot, int tick, Carried carried);

/// `picture` is a whole PNG or SVG file.
std::string withCarriedText(std::string picture, std::string_view text);

bool isPicture(std::string_view bytes);

/// Throws an InputError if the picture carries nothing.
std::string textCarriedBy(std::string_view picture);

}  // namespace plab
