#include <algorithm>

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/output_signs.h"
#include "core/tables/roles/outputs/recognisers.h"

namespace plab {
namespace {

/// Weka writes a class's place before its name, as in 2:yes.
std::optional<std::size_t> placeWrittenIn(const std::string& label) {
    const std::optional<double> place = parseNumber(label.substr(0, label.find(':')));
    return label.find(':') != std::string::npos && place >= 1 && place < 1000
               ? std::optional(static_cast<std::size_t>(*place) - 1)
               : std::nullopt;
}

}  // namespace

ClassColumns inARun(const OutputCandidates& candidates, int label) {
    std::vector<std::string> labels = ColumnClasses(candidates.table.columns[label]).names;
    const bool arePlaced =
        std::ranges::all_of(labels, [](const std::string& name) { return placeWrittenIn(name).has_value(); });
    for (auto first = candidates.numbers.begin(); candidates.numbers.end() - first >= std::ssize(labels);
         ++first) {
        auto last = first + std::ssize(labels);
        while (arePlaced && last != candidates.numbers.end() &&
               candidates.table.columns[*last].heading.empty()) {
            ++last;
        }
        const std::vector<int> run(first, last);
        if (run.back() - run.front() >= std::ssize(run) || !candidates.areOutputs(run)) {
            continue;
        }
        std::vector<std::string> owners(run.size());
        for (std::size_t c = 0; c < labels.size(); ++c) {
            owners[std::min(arePlaced ? *placeWrittenIn(labels[c]) : c, run.size() - 1)] = labels[c];
        }
        ClassColumns assigned;
        for (std::size_t c = 0; c < run.size(); ++c) {
            assigned[owners[c].empty() ? std::to_string(c + 1) + ":" : owners[c]] = run[c];
        }
        if (liftOf(sampleOf(candidates.table, run), sampledClasses(candidates.table, label, owners)) > 0) {
            return assigned;
        }
    }
    return {};
}

ClassColumns numberedInOrder(const OutputCandidates& candidates, const std::vector<std::string>& classes) {
    for (const std::string& first : candidates.headings) {
        if (!first.ends_with('0') && !first.ends_with('1')) {
            continue;
        }
        const auto columnAt = [&](std::size_t place) {
            return std::ranges::find(candidates.headings, first.substr(0, first.size() - 1) +
                                                              std::to_string(place + (first.back() - '0')));
        };
        ClassColumns assigned;
        while (assigned.size() < classes.size() && columnAt(assigned.size()) != candidates.headings.end()) {
            const std::size_t place = assigned.size();
            assigned[classes[place]] = candidates.numbers[columnAt(place) - candidates.headings.begin()];
        }
        if (assigned.size() == classes.size()) {
            return columnAt(classes.size()) == candidates.headings.end() ? assigned : ClassColumns();
        }
    }
    return {};
}

}  // namespace plab
