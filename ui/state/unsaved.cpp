#include "ui/state/unsaved.h"

#include <algorithm>

namespace plab {
namespace {

template <class Same>
bool holdsEach(const std::vector<const Setup*>& all, const std::vector<const Setup*>& some,
               const Same& same) {
    return std::ranges::all_of(some, [&](const Setup* wanted) {
        return std::ranges::any_of(all, [&](const Setup* held) { return same(*held, *wanted); });
    });
}

bool holdsWorkOf(const OwnParts& holder, const OwnParts& other) {
    const auto haveSameGuesses = [](const Setup& a, const Setup& b) { return a.guesses == b.guesses; };
    return holdsEach(holder.setups, other.setups, hasSameContent) &&
           holdsEach(holder.allSketches, other.sketches, haveSameGuesses);
}

}  // namespace

bool holdsSameWork(const DocumentContents& one, const DocumentContents& other, OfferedControls controls) {
    if (one.title != other.title || one.lesson != other.lesson) {
        return false;
    }
    const OwnParts first = ownPartsOf(one, controls);
    const OwnParts second = ownPartsOf(other, controls);
    return holdsWorkOf(first, second) && holdsWorkOf(second, first);
}

}  // namespace plab
