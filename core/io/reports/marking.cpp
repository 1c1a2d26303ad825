#include "core/io/reports/marking.h"

#include <QDirIterator>
#include <QFileInfo>

#include <set>

#include "core/base/text.h"
#include "core/experiment/training_spec.h"
#include "core/io/documents/changes.h"
#include "core/io/documents/documents.h"
#include "core/io/text/csv.h"
#include "core/io/text/files.h"
#include "core/lessons/homework.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "core/live/batches.h"

namespace plab {
namespace {

/// A picture names its table without carrying it. If none of the master's has the same rows, the one of that
/// name stands in, with a remark.
DocumentContents loadHandedIn(const std::string& file, const DocumentContents& master,
                              std::set<std::string>& remarks) {
    if (holdsTable(file)) {
        throw InputError("It is not a Posterior Lab document, nor a PNG or SVG picture that carries one");
    }
    TableContext context{.known = tablesIn(master),
                         .onChanged =
                             [&remarks](const TableSpec& table) {
                                 remarks.insert("made with another " + fileNameOf(table.source.file.path));
                             },
                         .isHandedIn = true};
    while (true) {
        try {
            return loadDocument(file, context);
        } catch (const TableMissing& missing) {
            const std::size_t before = context.moved.size();
            for (const TableSpec& table : context.known) {
                for (const TableFile& known : {table.source.file, table.source.test}) {
                    if (fileNameOf(known.path) == fileNameOf(missing.path)) {
                        context.moved.try_emplace(missing.path, known.path);
                    }
                }
            }
            if (context.moved.size() == before) {
                throw;
            }
        }
    }
}

/// A copy of the master itself comes with all that its author tried.
void dropAuthorsWork(DocumentContents& contents, const DocumentContents& master) {
    const auto isAuthors = [&master](const Setup& setup) {
        const auto isSame = [&setup](const Setup& own) {
            return changesFrom(own.experiment, setup.experiment).empty() && own.guesses == setup.guesses;
        };
        return isSame(master) || std::ranges::any_of(master.setAside, isSame, &SetAside::setup);
    };
    if (contents.isHandout || contents.lesson.steps.empty()) {
        return;
    }
    std::erase_if(contents.setAside, [&](const SetAside& aside) { return isAuthors(aside.setup); });
    if (isAuthors(contents)) {
        contents.guesses.clear();
        contents = atStep(contents, reachedStep(contents) != nullptr ? contents.place.step : 1);
    }
}

/// What the student started from. A picture does not tell its step, so it is the one with the fewest changes.
Setup startOf(const SetAside& answer, const DocumentContents& contents, const DocumentContents& master) {
    const std::vector<LessonStep> steps = contents.isHandout || contents.lesson.steps.empty()
                                              ? handoutOf(master).lesson.steps
                                              : master.lesson.steps;
    if (steps.empty()) {
        return master.setup();
    }
    if (answer.step >= 1 && answer.step <= std::ssize(steps) &&
        contents.lesson.steps.size() == steps.size()) {
        return setupOf(steps[answer.step - 1]);
    }
    return setupOf(std::ranges::min(steps, {}, [&answer](const LessonStep& step) {
        return changesFrom(step.setup.experiment, answer.setup.experiment).size();
    }));
}

/// A model's file is work too, although no setting shows it.
bool isUntouched(const Setup& setup, const Setup& start) {
    const auto hasOwnFile = [&start](const NetworkSpec& network) {
        const auto isSame = [&network](const NetworkSpec& given) {
            return hasOutputsFile(given) &&
                   givenOf(given)->stamp.contents == givenOf(network)->stamp.contents;
        };
        return hasOutputsFile(network) && !givenOf(network)->stamp.contents.empty() &&
               std::ranges::none_of(start.experiment.networks, isSame);
    };
    const auto hasOwnScript = [&start](const NetworkSpec& network) {
        const auto isSame = [&network](const NetworkSpec& given) {
            return scriptOf(given) != nullptr && ScriptFile::read(scriptOf(given)->file).text ==
                                                     ScriptFile::read(scriptOf(network)->file).text;
        };
        return scriptOf(network) != nullptr && std::ranges::none_of(start.experiment.networks, isSame);
    };
    return std::ranges::none_of(setup.experiment.networks, hasOwnFile) &&
           std::ranges::none_of(setup.experiment.networks, hasOwnScript) &&
           changesFrom(start.experiment, setup.experiment).empty() &&
           (setup.guesses.empty() || setup.guesses == start.guesses) &&
           setup.pins.size() <= start.pins.size() &&
           (!setup.view.timeline ||
            tickAt(*setup.view.timeline) == tickAt(start.view.timeline.value_or(100)));
}

std::vector<MarkRow> rowsFor(const std::string& file, const Setup& setup, const Setup& start,
                             const std::set<std::string>& remarks, const ProgressCallback& onProgress) {
    const Experiment& experiment = setup.experiment;
    const int tick = tickAt(setup.view.timeline.value_or(100));
    std::vector<std::string> changes;
    for (const Assignment& change : changesFrom(start.experiment, experiment)) {
        changes.push_back(change.path + "=" + change.value);
    }
    if (tick != tickAt(start.view.timeline.value_or(100))) {
        changes.push_back("view.timeline=" + exactText(percentOfTimeline(tick)));
    }
    changes.insert(changes.end(), remarks.begin(), remarks.end());
    const Scene scene =
        finishedSubject({{experiment, {.plane = setup.view.plane}}}, false, onProgress, tick).scene;
    const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
    std::vector<MarkRow> rows(std::max<std::size_t>(1, scene.networks.size()),
                              {.file = file,
                               .status = "no network",
                               .seed = experiment.seed,
                               .samples = trainingSize(experiment),
                               .positive = positiveName(experiment),
                               .changes = joined(changes, "; ")});
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const Snapshot& snapshot = scene.networks[i].trained->snapshot;
        rows[i].network = experiment.networks[i].name;
        rows[i].status = statusKey(snapshot.statusNow());
        rows[i].topology = snapshot.model->topology();
        rows[i].scores = scores.networks[i];
        if (const std::string problem = scene.networks[i].problem(); !snapshot.hasOutputs()) {
            rows[i].changes += (changes.empty() ? "" : "; ") + rows[i].network + " " + problem;
        }
    }
    return rows;
}

}  // namespace

std::vector<std::string> handedInFiles(const std::string& path) {
    if (!QFileInfo(QString::fromStdString(path)).isDir()) {
        return {path};
    }
    checkFolderIsReadable(path);
    std::vector<std::string> files;
    for (QDirIterator entries(QString::fromStdString(path), QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        // A Mac's side files start with a dot, which does not hide them on Windows.
        if (const std::string file = QDir::cleanPath(entries.next()).toStdString();
            extensionOf(file) != "csv" && !entries.fileName().startsWith('.')) {
            files.push_back(file);
        }
    }
    if (files.empty()) {
        throw InputError("The folder " + path + " holds nothing to mark");
    }
    std::ranges::sort(files);
    return files;
}

std::vector<MarkRow> markFile(const std::string& file, const DocumentContents& master,
                              const ProgressCallback& onProgress) {
    try {
        std::set<std::string> remarks;
        DocumentContents contents = loadHandedIn(file, master, remarks);
        dropAuthorsWork(contents, master);
        SetAside answer = furthestOwnWork(contents);
        const bool hasStep = answer.step >= 1 && answer.step <= std::ssize(contents.lesson.steps);
        if (hasStep && !answer.setup.view.timeline) {
            answer.setup.view.timeline =
                contents.lesson.steps[answer.step - 1].timeline;  // As the student saw it
        }
        const Setup start = startOf(answer, contents, master);
        const Setup given =
            hasStep && master.lesson.steps.empty() ? setupOf(contents.lesson.steps[answer.step - 1]) : start;
        if (remarks.empty() && isUntouched(answer.setup, given)) {
            return {{.file = file, .status = "untouched"}};
        }
        if (answer.step > 0) {
            remarks.insert("at step " + std::to_string(answer.step));
        }
        return rowsFor(file, answer.setup, start, remarks, onProgress);
    } catch (const std::exception& error) {
        return {{.file = file, .status = unreadableStatus, .changes = error.what()}};
    }
}

std::string marksHeader() {
    CsvRow row;
    row.text("file").text("network").text("status").text("seed").text("samples").text("topology");
    for (const ScoreInfo& info : scoreList()) {
        row.text(info.key);
    }
    return row.text("positive").text("changes").line();
}

std::string marksLine(const MarkRow& row) {
    CsvRow cells;
    cells.text(row.file)
        .text(row.network)
        .text(row.status)
        .number(row.seed)
        .number(row.samples)
        .text(row.topology);
    for (const ScoreInfo& info : scoreList()) {
        cells.number(row.scores.*info.member);
    }
    return cells.text(row.positive).text(row.changes).line();
}

}  // namespace plab
