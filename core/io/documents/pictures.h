#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plab {

// Experiments inside PNG and SVG files. The text is in base64, so that no editor reflows it and no name in it
// can be taken for markup.

/// `picture` is a whole PNG or SVG file.
std::string withCarriedText(std::string picture, std::string_view text);

bool isPicture(std::string_view bytes);

/// Throws an InputError if the picture carries nothing.
std::string textCarriedBy(std::string_view picture);

}  // namespace plab
