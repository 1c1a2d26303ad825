#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace plab {

// Experiments inside PNG and SVG files. The text is in base64, so that no editor reflows it and no name in it
// can be taken for markup.

/// The key and the value of the text that a PNG is given.
std::pair<QString, QString> pngTextCarrying(std::string_view text);
/// `svg` is a whole file.
std::string svgCarrying(std::string svg, std::string_view text);

bool isPicture(std::string_view bytes);

/// Throws an InputError if the picture carries nothing.
std::string textCarriedBy(std::string_view picture);

}  // namespace plab
