#include "core/io/reports/hand_in.h"

#include "core/base/errors.h"
#include "core/document/document_validation.h"
#include "core/io/documents/carried_files.h"
#include "core/io/tables/table_embedding.h"
#include "core/io/text/files.h"
#include "core/lessons/own_work.h"
#include "core/live/batches.h"

namespace plab {
namespace {

/// Returns the keys of the scores that stood before the student there.
std::vector<std::string> scoresShownAt(const Lesson& lesson, int number) {
    if (number == 0) {
        return {"posterior_rms", "error"};
    }
    const LessonStep& step = lesson.steps.at(number - 1);
    std::vector<std::string> keys = step.scores;
    if (step.goal && std::ranges::count(keys, step.goal->score) == 0) {
        keys.push_back(step.goal->score);
    }
    return keys;
}

std::vector<SeenScore> scoresSeenIn(const DocumentContents& contents, const ProgressCallback& onProgress) {
    std::vector<SeenScore> seen;
    for (const SetAside& work : workAtEachStep(contents)) {
        const Scene scene = sceneOfWork(work.setup, onProgress);
        const SceneScores scores = scoreScene(scene, TrainingSetScores::Skip, onProgress);
        for (std::size_t i = 0; i < scene.networks.size(); ++i) {
            for (const std::string& key : scoresShownAt(contents.lesson, work.step)) {
                if (const std::optional<double> value = scores.networks[i].*scoreInfo(key).member;
                    value && std::isfinite(*value)) {
                    seen.push_back({work.step, scene.experiment.networks[i].name, key, *value});
                }
            }
        }
    }
    return seen;
}

}  // namespace

std::vector<SetAside> workAtEachStep(const DocumentContents& contents) {
    std::vector<SetAside> all;
    for (int number = 1; const LessonStep& step : contents.lesson.steps) {
        all.push_back(workAtStep(contents, number++));
        all.back().setup.view.timeline = step.timeline;
    }
    if (all.empty()) {
        all.push_back({0, contents.setup()});
    }
    return all;
}

Scene sceneOfWork(const Setup& setup, const ProgressCallback& onProgress) {
    const DocumentContents alone{{setup.experiment, {.plane = setup.view.plane}}};
    return finishedSubject(alone, false, onProgress, tickAt(setup.view.timeline.value_or(100))).scene;
}

DocumentContents handInOf(DocumentContents contents, const std::string& student,
                          const ProgressCallback& onProgress) {
    if (student.empty()) {
        throw InputError("Type your name");
    }
    contents.handIn.student = student;
    validate(contents);
    contents.handIn.scores = scoresSeenIn(contents, onProgress);
    std::erase_if(contents.setAside, [](const SetAside& aside) { return !aside.comesBack; });
    embedForHandingOn(contents, true);
    std::map<std::string, std::string> copies;
    forEachLinkedFile(contents, [&copies](std::string& file) {
        if (!copies.contains(file)) {
            copies[file] = carriedCopy(file, readFile(file, limits::fileBytes));
        }
        file = copies[file];
    });
    return contents;
}

}  // namespace plab
