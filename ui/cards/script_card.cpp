#include "ui/cards/script_card.h"

#include <QFileInfo>

#include "core/base/machine.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/script_dialogs.h"

namespace plab {

ScriptCard::ScriptCard(Session& session, int index)
    : NetworkCard(session.document(), index),
      session_(session),
      index_(index),
      edit_(makeLink({}, tr("Open the script of network %1").arg(index + 1))),
      run_(makeLink({}, tr("Run or stop the script of network %1").arg(index + 1))) {
    const std::string path = script()->file;
    const QString name = QFileInfo(toQt(path)).fileName();
    problem_->setWordWrap(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    problem_->setAccessibleDescription(tr("Problem of network %1").arg(index + 1));
    problem_->hide();
    QToolButton* printed = makeLink(tr("Printed…"), tr("What network %1 printed").arg(index + 1));
    QToolButton* curve = makeLink(tr("Learning curve"), tr("Learning curve of network %1").arg(index + 1));
    curve->setToolTip(tr("Sweep the size of the training set"));
    column().addLayout(formPlace_);
    column().addWidget(problem_);
    QHBoxLayout& row = addRow();
    for (QToolButton* link : {edit_, run_, printed}) {
        row.addWidget(link);
    }
    row.addStretch();
    row.addWidget(curve);
    for (QToolButton* link : {run_, printed, curve}) {
        link->setVisible(surroundings().runsScripts);
    }

    connect(edit_, &QToolButton::clicked, this, [this, path, name] {
        const ScriptState state = ScriptHost::ofProgram().stateOf(path);
        if (!state.isTrusted || !openInEditor(toQt(path))) {
            showPlainText(window(), name, toQt(state.file.text + state.file.problem));
        }
    });
    connect(run_, &QToolButton::clicked, this, &ScriptCard::toggleRunning);
    connect(printed, &QToolButton::clicked, this, [this, path, name] {
        const QString text = toQt(ScriptHost::ofProgram().poolOf(path)->printed());
        showPlainText(window(), tr("What %1 Printed").arg(name),
                      text.isEmpty() ? tr("It has printed nothing.") : text, true);
    });
    connect(curve, &QToolButton::clicked, &session, &Session::showLearningCurve);
    // A script tells of its parameters and its failure only as it runs.
    connect(&session, &Session::viewChanged, this, &ScriptCard::showParameters);
    connect(&session, &Session::viewChanged, this, &ScriptCard::showState);
}

const ScriptOptions* ScriptCard::script() const {
    return index_ < std::ssize(experiment().networks) ? scriptOf(experiment().networks[index_]) : nullptr;
}

void ScriptCard::refresh() {
    NetworkCard::refresh();
    showParameters();
    if (form_ != nullptr) {
        form_->refresh();
    }
    showState();
}

void ScriptCard::showParameters() {
    if (script() == nullptr || (document().inGesture() && form_ != nullptr)) {
        return;
    }
    const Settings<ScriptOptions> settings = script()->ownSettings(OwnSettings::All);
    std::vector<std::string> keys;
    for (const Setting<ScriptOptions>& setting : settings) {
        keys.push_back(setting.info.key + " " + setting.info.rule() + " " + settingText(setting.get({})));
    }
    if (std::exchange(formKeys_, keys) == keys) {
        return;
    }
    retire(form_);
    const auto reach = [index = index_](auto& whole) -> auto& {
        return std::get<ScriptOptions>(whole.networks.at(index).options);
    };
    form_ = new SettingsForm(document(), liftSettings<Experiment>(settings, reach),
                             tr("Network %1").arg(index_ + 1), 70);
    formPlace_->addWidget(form_);
    emit grew();
}

void ScriptCard::showState() {
    const ViewPtr& view = session_.view();
    if (script() == nullptr || !view || index_ >= std::ssize(view->scene.networks)) {
        return;
    }
    const NetworkState& state = view->scene.networks[index_];
    const Status status = state.isCurrent() ? state.trained->snapshot.statusNow() : Status::Training;
    const std::string problem = state.problem();
    problem_->setText(problem.empty() ? QString() : toQt(experiment().networks[index_].name + " " + problem));
    problem_->setHidden(problem.empty());
    offersRun_ = status == Status::Untrusted || status == Status::Failed;
    run_->setText(offersRun_ ? tr("Run") : tr("Stop"));
    edit_->setText(status == Status::Untrusted ? tr("View") : tr("Edit"));
}

void ScriptCard::toggleRunning() {
    if (script() == nullptr) {
        return;
    }
    const std::string path = script()->file;
    if (!offersRun_) {
        session_.scripts().stop(path);
        return;
    }
    ScriptHost::ofProgram().restart(path);
    session_.scripts().trust(path);
}

}  // namespace plab
