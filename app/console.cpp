#include "app/console.h"

#include <fmt/format.h>
#include <QString>

#include <cstring>

#include "core/base/errors.h"
#include "core/io/tables/table_report.h"
#include "core/live/batches.h"

namespace plab {
namespace {

[[noreturn]] void throwOutputError() {
    throw FileError(std::string("Cannot write to standard output: ") + std::strerror(errno));
}

std::size_t columnsOf(const std::string& text) {
    return QString::fromStdString(text).size();
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        throwOutputError();
    }
}

void flushOutput() {
    if (std::fflush(stdout) != 0) {
        throwOutputError();
    }
}

void warn(const std::string& text) {
    std::fputs(("posteriorlab: " + text + "\n").c_str(), stderr);
}

void tellColumns(const Experiment& experiment) {
    if (tableOf(experiment)) {
        warn(columnsInUse(*ownTable(experiment).data));
    }
}

Scene trainedScene(const Experiment& experiment, bool withHistory, int tick) {
    ProgressBar bar("Training");
    Scene scene = finishedScene(experiment, withHistory, std::ref(bar), tick);
    bar.erase();
    if (const std::string note = unseenClassesNote(experiment); !note.empty()) {
        warn(note);
    }
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        if (const std::string problem = scene.networks[i].problem(); !problem.empty()) {
            warn(scene.experiment.networks[i].name + " " + problem);
        }
        if (const std::string& remark = scene.networks[i].trained->snapshot.note; !remark.empty()) {
            warn(scene.experiment.networks[i].name + " " + remark);
        }
    }
    return scene;
}

SpreadPtr trainedSpread(const Setup& setup) {
    ProgressBar bar("Drawing");
    return computeSpread(setup.experiment, setup.view.plane, coreCount(), std::ref(bar));
}

SceneScores fullScores(const Scene& scene) {
    ProgressBar bar("Scoring");
    return scoreScene(scene, TrainingSetScores::Include, std::ref(bar));
}

std::string alignedTable(const std::vector<std::vector<std::string>>& rows, std::size_t leftAligned) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], columnsOf(row[i]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - columnsOf(row[i]), ' ');
            table += (i < leftAligned ? row[i] + padding : padding + row[i]) + "  ";
        }
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

void ProgressBar::operator()(double done) {
    done_ = done;
    const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    if (elapsed < nextDraw_) {
        return;
    }
    nextDraw_ = elapsed + 0.1;
    if (isTerminal(stderr)) {
        const std::string bar(static_cast<std::size_t>(30 * done), '#');
        // Work that seems all but done may have a part that reports nothing, so no time is promised then.
        const std::string left = done > 0 && done < 0.99
                                     ? fmt::format(", {:.0f} s left", std::ceil(elapsed * (1 - done) / done))
                                     : fmt::format(", {:.0f} s so far", elapsed);
        std::fputs(fmt::format("\r{} [{:<30}] {:.0f}%{}\x1b[K", label_, bar, 100 * done, left).c_str(),
                   stderr);
        isDrawn_ = true;
    }
}

void ProgressBar::makeWay() {
    if (isTerminal(stdout)) {
        erase();
    }
}

void ProgressBar::erase() {
    if (std::exchange(isDrawn_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

}  // namespace plab
