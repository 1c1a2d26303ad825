#include "core/io/reports/mark_remarks.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/io/text/files.h"
#include "core/networks/given/outputs_file.h"

namespace plab {

std::string identityOf(const Experiment& experiment, std::string words) {
    for (const NetworkSpec& network : experiment.networks) {
        if (const std::string* file = linkedFileOf(network)) {
            words += "\n" + checksumOfFile(*file);
        }
    }
    return words;
}

void remarkOnSeenScores(MarkRow& row, const HandIn& handIn, int step) {
    for (const SeenScore& seen : handIn.scores) {
        const ScoreInfo& info = scoreInfo(seen.key);
        Scores theirs = row.scores;
        theirs.*info.member = seen.value;
        if (seen.step == step && seen.network == row.network && info.text(theirs) != info.text(row.scores)) {
            row.remarks.push_back(fmt::format("the student saw {} {}", seen.key, info.text(theirs)));
        }
    }
}

void remarkOnIdenticalWork(std::vector<MarkRow>& rows) {
    constexpr std::size_t mostNamed = 3;
    std::map<std::pair<int, std::string>, std::map<std::string, std::string>> ownersByFile;
    for (const MarkRow& row : rows) {
        if (!row.identity.empty()) {
            ownersByFile[{row.step, row.identity}][row.file] =
                row.student.empty() ? fileNameOf(row.file) : row.student;
        }
    }
    for (MarkRow& row : rows) {
        std::vector<std::string> others;
        for (const auto& [file, owner] : ownersByFile[{row.step, row.identity}]) {
            if (file != row.file) {
                others.push_back(owner);
            }
        }
        if (others.size() > mostNamed) {
            others = {countText(std::ssize(others), "other")};
        }
        if (!others.empty()) {
            row.remarks.push_back("identical to the work of " + joined(others));
        }
    }
}

}  // namespace plab
