#include "core/base/order.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <limits>

namespace plab {

std::vector<Index> increasingOrder(const Array& values) {
    struct Entry {
        double value;
        Index place;
    };
    std::vector<Entry> entries(values.size());
    for (Index n = 0; n < values.size(); ++n) {
        entries[n] = {std::isnan(values[n]) ? std::numeric_limits<double>::infinity() : values[n], n};
    }
    boost::sort::pdqsort_branchless(entries.begin(), entries.end(), [](const Entry& one, const Entry& other) {
        return one.value < other.value;
    });
    std::vector<Index> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::place);
    return order;
}

}  // namespace plab
