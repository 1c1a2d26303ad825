#include "core/io/reports/marking.h"

#include <QDirIterator>
#include <QFileInfo>

#include <set>

#include "core/base/text.h"
#include "core/experiment/training_spec.h"
#include "core/io/documents/changes.h"
#include "core/io/documents/documents.h"
#include "core/io/reports/hand_in.h"
#include "core/io/reports/mark_remarks.h"
#include "core/io/text/csv.h"
#include "core/io/text/files.h"
#include "core/lessons/homework.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"

namespace plab {
namespace {

/// A picture names its table without carrying it. If none of the master's has the same rows, the one of that
/// name stands in, with a remark.
DocumentContents loadHandedIn(const std::string& file, const DocumentContents& master,
                              std::set<std::string>& remarks) {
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

/// The master's step that a piece of work answers.
struct Task {
    int number = 0;  ///< It is 0 if the master has no steps.
    LessonStep step;

    Setup start() const { return number == 0 ? step.setup : setupOf(step); }
};

/// A picture does not tell its step, so it is the one with the fewest changes, and of those, one with a goal.
Task taskOf(const SetAside& work, const DocumentContents& contents, const DocumentContents& master) {
    const std::vector<LessonStep> steps = contents.isHandout || contents.lesson.steps.empty()
                                              ? handoutOf(master).lesson.steps
                                              : master.lesson.steps;
    if (steps.empty()) {
        return {0, {.setup = master.setup()}};
    }
    if (work.step >= 1 && work.step <= std::ssize(contents.lesson.steps)) {
        // The title outlasts a step that the author has added or moved since.
        const std::string& title = contents.lesson.steps[work.step - 1].title;
        if (std::ranges::count(steps, title, &LessonStep::title) == 1) {
            const auto same = std::ranges::find(steps, title, &LessonStep::title);
            return {static_cast<int>(same - steps.begin()) + 1, *same};
        }
        if (contents.lesson.steps.size() == steps.size()) {
            return {work.step, steps[work.step - 1]};
        }
    }
    const auto nearest = std::ranges::min_element(steps, {}, [&work](const LessonStep& step) {
        return std::pair(changesFrom(step.setup.experiment, work.setup.experiment).size(), !step.goal);
    });
    return {static_cast<int>(nearest - steps.begin()) + 1, *nearest};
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

GoalVerdict verdictFor(const Setup& setup, const LessonStep& task, const Scores& scores) {
    if (!task.goal) {
        return GoalVerdict::Unjudged;
    }
    const Experiment given = fixedPartOf(task.setup, task);
    const Experiment own = fixedPartOf(setup, task);
    const bool keepsToTask = changesFrom(given, own).empty() &&
                             identityOf(given, {}) == identityOf(own, {}) &&
                             tickAt(setup.view.timeline.value_or(100)) == tickAt(task.timeline.value_or(100));
    return keepsToTask ? verdictOn(*task.goal, scores) : GoalVerdict::OtherSettings;
}

std::vector<std::string> changeTexts(const Setup& start, const Setup& setup) {
    std::vector<std::string> changes;
    for (const Assignment& change : changesFrom(start.experiment, setup.experiment)) {
        changes.push_back(change.path + "=" + change.value);
    }
    if (const int tick = tickAt(setup.view.timeline.value_or(100));
        tick != tickAt(start.view.timeline.value_or(100))) {
        changes.push_back("view.timeline=" + exactText(percentOfTimeline(tick)));
    }
    return changes;
}

/// Returns a copy of `common` for each network, with what training it gives.
std::vector<MarkRow> trainedRows(MarkRow common, const Setup& setup, const LessonStep& task,
                                 const ProgressCallback& onProgress) {
    const Experiment& experiment = setup.experiment;
    const Scene scene = sceneOfWork(setup, onProgress);
    const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
    common.status = "no network";
    common.askedFor = task.scores;
    if (task.goal) {
        common.askedFor.push_back(task.goal->score);
    }
    common.seed = experiment.seed;
    common.samples = trainingSize(experiment);
    common.positive = positiveName(experiment);
    std::vector<MarkRow> rows(std::max<std::size_t>(1, scene.networks.size()), common);
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const Snapshot& snapshot = scene.networks[i].trained->snapshot;
        MarkRow& row = rows[i];
        row.network = experiment.networks[i].name;
        row.status = statusKey(snapshot.statusNow());
        row.topology = snapshot.model->topology();
        row.scores = scores.networks[i];
        row.verdict = verdictFor(setup, task, row.scores);
        if (givenOf(experiment.networks[i]) != nullptr) {
            row.remarks.emplace_back("its outputs were supplied, and not trained here");
        }
        if (!snapshot.hasOutputs()) {
            row.changes +=
                (row.changes.empty() ? "" : "; ") + row.network + " " + scene.networks[i].problem();
        }
    }
    return rows;
}

/// A step of a hand-in that asks for nothing and was left alone has no row.
std::vector<MarkRow> markWork(const SetAside& work, const DocumentContents& contents,
                              const DocumentContents& master, std::set<std::string> notes,
                              const ProgressCallback& onProgress) {
    const bool isHandIn = !contents.handIn.student.empty();
    const bool hasStep = work.step >= 1 && work.step <= std::ssize(contents.lesson.steps);
    const Task task = taskOf(work, contents, master);
    const LessonStep own = hasStep ? contents.lesson.steps[work.step - 1] : LessonStep();
    const bool isLeftAlone =
        notes.empty() && isUntouched(work.setup, hasStep && task.number == 0 ? setupOf(own) : task.start());
    MarkRow common{.status = "untouched",
                   .student = contents.handIn.student,
                   .step = task.number > 0 ? task.number : work.step,
                   .answer = own.answer};
    std::vector<std::string> changes = changeTexts(task.start(), work.setup);
    if (hasStep && task.number > 0 && own.title != task.step.title) {
        common.remarks.push_back("the student's step is called " + own.title);
    }
    if (!isLeftAlone || !own.answer.empty()) {
        common.identity = identityOf(work.setup.experiment, joined(changes) + "\n" + own.answer);
    }
    if (isLeftAlone && !(isHandIn && task.step.goal)) {
        const bool isPassedOver = isHandIn && hasStep && own.question.empty();
        return isPassedOver ? std::vector<MarkRow>() : std::vector{common};
    }
    if (work.step > 0 && !isHandIn) {
        notes.insert("at step " + std::to_string(work.step));
    }
    changes.insert(changes.end(), notes.begin(), notes.end());
    common.changes = joined(changes, "; ");
    std::vector<MarkRow> rows = trainedRows(common, work.setup, task.step, onProgress);
    for (MarkRow& row : rows) {
        remarkOnSeenScores(row, contents.handIn, work.step);
    }
    return rows;
}

/// Of a document that was only saved, the work at the furthest step is marked.
std::vector<SetAside> workToMark(const DocumentContents& contents) {
    if (!contents.handIn.student.empty()) {
        return workAtEachStep(contents);
    }
    SetAside work = furthestOwnWork(contents);
    if (work.step >= 1 && work.step <= std::ssize(contents.lesson.steps) && !work.setup.view.timeline) {
        work.setup.view.timeline = contents.lesson.steps[work.step - 1].timeline;  // As the student saw it
    }
    return {work};
}

std::vector<MarkRow> markFile(const std::string& file, const DocumentContents& master,
                              const ProgressCallback& onProgress) {
    if (holdsTable(file) || languageOf(file)) {
        return {{.status = otherFileStatus}};
    }
    try {
        std::set<std::string> notes;
        DocumentContents contents = loadHandedIn(file, master, notes);
        if (contents.handIn.student.empty()) {
            dropAuthorsWork(contents, master);
        }
        std::vector<MarkRow> rows;
        for (const SetAside& work : workToMark(contents)) {
            std::ranges::move(markWork(work, contents, master, notes, onProgress), std::back_inserter(rows));
        }
        if (rows.empty()) {
            rows.push_back({.status = "untouched", .student = contents.handIn.student});
        }
        return rows;
    } catch (const std::exception& error) {
        return {{.status = unreadableStatus, .changes = error.what()}};
    }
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
            !entries.fileName().startsWith('.')) {
            files.push_back(file);
        }
    }
    if (files.empty()) {
        throw InputError("The folder " + path + " holds nothing to mark");
    }
    std::ranges::sort(files);
    return files;
}

std::vector<MarkRow> markFiles(const std::vector<std::string>& files, const DocumentContents& master,
                               const ProgressCallback& onProgress) {
    std::vector<MarkRow> all;
    for (double done = 0; const std::string& file : files) {
        const double fraction = done++ / static_cast<double>(files.size());
        onProgress(fraction);
        for (MarkRow& row : markFile(file, master, [&](double) { onProgress(fraction); })) {
            row.file = file;
            all.push_back(std::move(row));
        }
    }
    remarkOnIdenticalWork(all);
    return all;
}

std::string marksHeader() {
    CsvRow row;
    row.text("file").text("network").text("status").text("seed").text("samples").text("topology");
    for (const ScoreInfo& info : scoreList()) {
        row.text(info.key);
    }
    for (const char* heading : {"positive", "student", "step", "verdict", "answer", "remarks", "changes"}) {
        row.text(heading);
    }
    return row.line();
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
    cells.text(row.positive).text(row.student).text(row.step > 0 ? std::to_string(row.step) : "");
    cells.text(verdictText(row.verdict)).text(row.answer).text(joined(row.remarks, "; "));
    return cells.text(row.changes).line();
}

}  // namespace plab
