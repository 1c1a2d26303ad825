#include "core/io/reports/slides.h"

#include <fmt/format.h>

#include "core/base/machine.h"
#include "core/io/documents/assignments.h"
#include "core/lessons/goals.h"
#include "core/lessons/steps.h"
#include "core/live/batches.h"
#include "core/plots/catalogue.h"
#include "core/plots/score_panel.h"
#include "core/plots/styling.h"
#include "core/plots/tabs.h"
#include "core/sweeps/sweep_planning.h"

namespace plab {

Slide slideOf(const LessonStep& step, const ProgressCallback& onProgress) {
    const DocumentContents contents = atStep({.lesson = {{step}}}, 1);
    const PlotInfo plot = plotInfo(step.plot);
    FigureSubject subject =
        finishedSubject(contents, plot.needsHistory, onProgress, tickAt(step.timeline.value_or(100)));
    if (plot.needsSweep && contents.swept) {
        subject.sweep =
            computeSweep(planSweep(*contents.swept, experimentWith, onProgress), coreCount(), onProgress);
    }
    const Scene& scene = subject.scene;
    const SceneScores scores = scoreScene(scene, TrainingSetScores::Skip);
    const auto filledIn = [&](const std::string& text) { return liveText(text, contents, scene, scores); };
    Slide slide{{},
                step.title,
                filledIn(step.goal ? step.text + "\n\nGoal: " + goalText(*step.goal) + "." : step.text),
                filledIn(step.question),
                parseFormula(filledIn(step.equation)),
                styledFigure(step.plot, subject)};
    if (const std::vector<std::string> keys = scoresInView(contents);
        !keys.empty() && !scene.networks.empty()) {
        slide.figure.panels.push_back(scorePanel(scene, scores, keys, showsTruth(contents)));
    }
    return slide;
}

std::vector<Slide> slidesOf(const DocumentContents& contents, const ProgressCallback& onProgress) {
    std::vector<LessonStep> steps = contents.lesson.steps;
    std::erase_if(steps, std::mem_fn(&LessonStep::isForTeacher));
    if (steps.empty()) {
        throw InputError("The document has no steps of a lesson to make slides of");
    }
    std::vector<Slide> slides;
    for (const LessonStep& step : steps) {
        const double done = static_cast<double>(slides.size()) / static_cast<double>(steps.size());
        slides.push_back(slideOf(step, [&](double) { onProgress(done); }));
        slides.back().place = fmt::format("{}{}{} of {}", contents.title, contents.title.empty() ? "" : " · ",
                                          slides.size(), steps.size());
    }
    return slides;
}

}  // namespace plab
