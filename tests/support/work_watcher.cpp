#include "tests/support/work_watcher.h"

#include "core/io/documents/json/document_json.h"
#include "core/lessons/steps.h"
#include "ui/state/application.h"

namespace plab::testing {
namespace {

bool showsTheSame(const Setup& one, const Setup& other) {
    // The Sweeps tab runs the present settings by itself, so only results of other settings are work.
    const auto keptSweep = [](const Setup& setup) {
        return setup.experiment.sweep.vary.empty() || setup.swept == SweepRecord{setup.experiment}
                   ? std::nullopt
                   : setup.swept;
    };
    return one.experiment == other.experiment && one.pins == other.pins && keptSweep(one) == keptSweep(other);
}

std::vector<Setup> setupsIn(const DocumentContents& contents) {
    std::vector<Setup> all{contents.setup()};
    std::ranges::transform(contents.lesson.steps, std::back_inserter(all), setupOf);
    std::ranges::transform(contents.setAside, std::back_inserter(all), &SetAside::setup);
    return all;
}

bool holdsSetup(const DocumentContents& contents, const Setup& wanted) {
    return std::ranges::any_of(setupsIn(contents),
                               [&wanted](const Setup& each) { return showsTheSame(each, wanted); });
}

bool holdsGuesses(const DocumentContents& contents, const std::vector<Guess>& guesses) {
    return guesses.empty() || std::ranges::count(setupsIn(contents), guesses, &Setup::guesses) > 0;
}

}  // namespace

WorkWatcher::WorkWatcher(WindowDriver& driver)
    : driver_(driver), opened_(driver.contents()), filed_(opened_), before_(opened_) {
    connect(&driver.document(), &Document::replaced, this, [this] {
        opened_ = filed_ = driver_.contents();
        wasReplaced_ = true;
    });
    connect(&driver.document(), &Document::saved, this, [this] { filed_ = driver_.contents(); });
    connect(qobject_cast<Application*>(qApp), &Application::failed, this,
            [this](const QString& reason) { failure_ = reason; });
    connect(&driver.session(), &Session::failed, this, [this](const QString& reason) {
        failure_ =
            reason.startsWith("The sweep cannot run") || reason.startsWith("This sweep") ? failure_ : reason;
    });
}

/// Gives a step that offers controls the benefit of the doubt.
bool WorkWatcher::isMade(const DocumentContents& contents) const {
    const LessonStep* step = reachedStep(contents);
    const bool mayBeOffered = driver_.document().offeredControls() == OfferedControls::AreFree &&
                              step != nullptr && !step->controls.empty() &&
                              contents.pins == step->setup.pins &&
                              contents.experiment.networks.size() == step->setup.experiment.networks.size();
    return !holdsSetup(filed_, contents) && !mayBeOffered;
}

QString WorkWatcher::judgeLosses(const QString& action) const {
    const DocumentContents& now = driver_.contents();
    if (action.contains("undo", Qt::CaseInsensitive) || action.contains("redo", Qt::CaseInsensitive) ||
        action.contains("Delete This Step")) {
        return {};
    }
    if (now.lesson.steps.size() < before_.lesson.steps.size()) {
        return "A step has gone";
    }
    if (now.title != before_.title && !action.contains("Change Title")) {
        return "The title has gone";
    }
    const bool hasPaged =
        now.place.step != before_.place.step || (before_.place.exploring && !now.place.exploring);
    if (hasPaged && now.lesson == before_.lesson &&
        ((isMade(before_) && !holdsSetup(now, before_)) || !holdsGuesses(now, before_.guesses))) {
        return "Going to a step lost what was on screen";
    }
    // A table is embedded for every setup that reads it.
    const QString lastEdit = driver_.document().undoStack().undoText();
    const bool mayChange = lastEdit == "Forget Changes" || lastEdit == "Embed Table";
    for (const SetAside& aside : before_.setAside) {
        if (!mayChange && !holdsSetup(now, aside.setup)) {
            return "What was set aside has gone";
        }
    }
    return {};
}

QString WorkWatcher::judge(const QString& action, bool wasAsked) {
    const DocumentContents& now = driver_.contents();
    QString fault = failure_;
    if (std::exchange(wasReplaced_, false) || !driver_.window.isVisible()) {
        fault += wasMarked_ && !wasAsked ? "Unsaved work went without a question" : "";
    } else {
        fault += judgeLosses(action);
    }
    const bool holdsUnsaved =
        isMade(now) || now.title != filed_.title || now.lesson != filed_.lesson ||
        (!holdsGuesses(filed_, now.guesses) &&
         (now.lesson.steps.empty() || driver_.document().offeredControls() == OfferedControls::AreWork));
    if (holdsUnsaved && !driver_.window.isWindowModified()) {
        fault += "Unsaved work does not mark the window";
    }
    before_ = now;
    wasMarked_ = driver_.window.isWindowModified();
    return fault;
}

QString WorkWatcher::judgeRecoveryCopy() {
    driver_.window.autosave().flush();
    const QFileInfoList copies = recoveryFolder().entryInfoList({"*.plab"});
    if (copies.size() != (driver_.window.isWindowModified() ? 1 : 0)) {
        return QString("There are %1 recovery copies").arg(copies.size());
    }
    if (copies.isEmpty()) {
        return {};
    }
    DocumentContents recovered = loadDocument(copies.front().filePath().toStdString());
    DocumentContents held = driver_.contents();
    for (DocumentContents* contents : {&recovered, &held}) {
        // A pasted table gets a folder when it is read back, and a shared file is embedded for all or for
        // none.
        forEachExperiment(*contents, [](Experiment& experiment) {
            if (tableOf(experiment)) {
                ownTable(experiment).source.file.path.clear();
                ownTable(experiment).isEmbedded = false;
            }
        });
    }
    if (recovered == held) {
        return {};
    }
    const auto step = std::ranges::mismatch(held.lesson.steps, recovered.lesson.steps).in1;
    return QString("The recovery copy differs in %1: %2")
        .arg(step == held.lesson.steps.end() ? "no step" : "the step " + QString::fromStdString(step->title),
             QString::fromStdString(Json::diff(toJson(held), toJson(recovered)).dump()));
}

}  // namespace plab::testing
