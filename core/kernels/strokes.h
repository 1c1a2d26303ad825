#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// Antialiased wide lines, in the pixels of a device.

namespace plab::kernels {

/// A picture of opaque RGB pixels that is at least 8 wide, with a number for each that is 0 between calls.
struct Canvas {
    std::uint32_t* pixels;
    float* coverage;
    int width;
};

/// A short piece of a line, with the pixels that it may touch. The right and the bottom one are included.
struct Dash {
    float fromX, fromY, toX, toY;
    int left, top, right, bottom;
};

/// Each pixel takes its greatest coverage by any of the dashes and is blended once, so pale lines show no
/// joints.
void paintDashes(const Canvas& canvas, std::span<const Dash> dashes, float radius, std::uint32_t argb);

}  // namespace plab::kernels
