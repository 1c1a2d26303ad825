#include "ui/state/unsaved.h"

#include <algorithm>

namespace plab {
namespace {

template <class Same>
bool areSameSets(const std::vector<const Setup*>& one, const std::vector<const Setup*>& other,
                 const Same& same) {
    const auto covers = [&same](const auto& all, const auto& some) {
        return std::ranges::all_of(some, [&](const Setup* wanted) {
            return std::ranges::any_of(all, [&](const Setup* held) { return same(*held, *wanted); });
        });
    };
    return covers(one, other) && covers(other, one);
}

}  // namespace

bool holdsSameWork(const DocumentContents& one, const DocumentContents& other, OfferedControls controls) {
    if (one.title != other.title || one.lesson != other.lesson) {
        return false;
    }
    const OwnParts first = ownPartsOf(one, controls);
    const OwnParts second = ownPartsOf(other, controls);
    return areSameSets(first.setups, second.setups, hasSameContent) &&
           areSameSets(first.sketches, second.sketches,
                       [](const Setup& a, const Setup& b) { return a.guesses == b.guesses; });
}

}  // namespace plab
