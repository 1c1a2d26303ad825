#pragma once

#include <cstddef>

namespace plab::limits {

inline constexpr int fewestClasses = 2;
inline constexpr int classes = 32;
inline constexpr int knownInputs = 256;  ///< Of a problem with known likelihoods
inline constexpr int pathPoints = 256;
inline constexpr int words = 32;
inline constexpr int wordLength = 16;
inline constexpr int components = 32;
inline constexpr int drawnHeights = 129;
inline constexpr int guessPoints = 2000;
inline constexpr int steps = 100;
inline constexpr int stepText = 4000;
inline constexpr int carriedFiles = 1000;
inline constexpr int stepPlots = 12;
inline constexpr int stepControls = 8;
inline constexpr int setAside = 200;
inline constexpr int pins = 3;
inline constexpr int networks = 8;
inline constexpr int samples = 2'000'000;
inline constexpr int heldOut = 100'000;
inline constexpr int draws = 200;
inline constexpr int sweepRuns = 1'000'000;
inline constexpr int sweepAxes = 8;
inline constexpr int plottedAxes = 2;
inline constexpr int hiddenLayers = 4;
inline constexpr int nodes = 512;
/// The Hessian of so many takes 200 MB, and is held three times.
inline constexpr int uncertainWeights = 5000;
inline constexpr int nameLength = 200;
inline constexpr int pictureSide = 16'000;
inline constexpr int predictionPoints = 2'000'000;
inline constexpr std::size_t documentBytes = 8 << 20;  ///< Apart from the tables inside it
inline constexpr std::size_t fileBytes = 256 << 20;    ///< Of a picture, or a document with its tables
inline constexpr std::size_t tableBytes = 256 << 20;
inline constexpr std::size_t embeddedBytes = 6 << 20;
inline constexpr int tableRows = 2'000'000;
inline constexpr int tableColumns = 1024;

/// Positions, widths, priors and weights stay where their squares and ratios are ordinary doubles.
inline constexpr double magnitude = 1e30;
/// A thinner ellipse would need too many cells to integrate.
inline constexpr double correlation = 0.999;
/// A component narrower than this proportion of its distance from 0 falls between neighbouring doubles.
inline constexpr double relativeWidth = 1e-10;

}  // namespace plab::limits
