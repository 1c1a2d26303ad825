#pragma once

#include "core/runs/scene.h"

// The numbers that a lesson can quote. Each is named SOURCE:KEY, where SOURCE is a network's name, `true` or
// `guess`.

namespace plab {

struct Quotable {
    std::string group;
    std::string key;
    std::string label;
};

/// The keys to offer a writer, group by group.
std::vector<Quotable> quotables(const Setup& setup);

/// Throws an InputError that says why, if the name is no number of this setup.
void checkQuotable(const std::string& name, const Setup& setup);
/// As a sentence should have it, or a dash while it is not known. Throws as `checkQuotable` does.
std::string quotedNumber(const std::string& name, const Setup& setup, const Scene& scene,
                         const SceneScores& scores);

}  // namespace plab
