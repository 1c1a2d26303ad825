#include "ui/lessons/step_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/lessons/controls.h"
#include "core/lessons/live_text.h"
#include "core/plots/catalogue.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

/// The ticked choices come first, in their own order.
QLayout* filled(QListWidget& list, const QString& heading, std::vector<Choice> choices,
                const std::vector<std::string>& ticked) {
    std::ranges::stable_sort(
        choices, {}, [&ticked](const Choice& choice) { return std::ranges::find(ticked, choice.key); });
    for (const Choice& choice : choices) {
        auto* item = new QListWidgetItem(toQt(choice.label), &list);
        item->setData(Qt::UserRole, toQt(choice.key));
        item->setCheckState(std::ranges::count(ticked, choice.key) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    list.setAccessibleName(heading);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(heading, "muted"));
    column->addWidget(&list);
    return column;
}

std::vector<std::string> tickedKeys(const QListWidget& list) {
    std::vector<std::string> keys;
    for (int i = 0; i < list.count(); ++i) {
        if (list.item(i)->checkState() == Qt::Checked) {
            keys.push_back(list.item(i)->data(Qt::UserRole).toString().toStdString());
        }
    }
    return keys;
}

}  // namespace

StepDialog::StepDialog(const Setup& setup, LessonStep step, std::function<void(const LessonStep&)> take,
                       QWidget* parent)
    : QDialog(parent), step_(std::move(step)), take_(std::move(take)) {
    setWindowTitle(tr("Step"));
    title_->setText(toQt(step_.title));
    title_->selectAll();
    text_->setPlainText(toQt(step_.text));
    text_->setTabChangesFocus(true);
    text_->setAccessibleName(tr("Text"));
    text_->setFixedHeight(110);
    question_->setText(toQt(step_.question));
    question_->setPlaceholderText(tr("To ask before the next step reveals the answer"));
    timeline_->addItems({tr("Stands at %1%").arg(step_.timeline.value_or(100)), tr("Plays from the start")});
    timeline_->setCurrentIndex(step_.timeline ? 0 : 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &StepDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::accept);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("Te&xt"), text_);
    form->addRow(QString(), makeNumberMenu(setup));
    form->addRow(tr("&Question"), question_);
    form->addRow(tr("Time&line"), timeline_);
    form->addRow(makeLists(setup.experiment));
    form->addRow(buttons);
    resize(860, 560);
    untouched_ = edited();
}

void StepDialog::accept() {
    try {
        LessonStep step = edited();
        if (step.plot.empty()) {
            throw InputError(tr("Tick at least one plot").toStdString());
        }
        step.plot = plotInfo(step.plot).id;
        take_(step);
        QDialog::accept();
    } catch (const InputError& error) {
        reportFailure(this, tr("The step cannot be kept as it is."), error);
    }
}

void StepDialog::reject() {
    enum Answer : std::uint8_t { Keep, Discard };
    const int answer = edited() == untouched_
                           ? Discard
                           : askChoice(this, tr("Step"), tr("Keep what you have written for this step?"),
                                       {tr("&Keep the Step"), tr("&Discard"), tr("Go on &Writing")});
    if (answer == Keep) {
        accept();
    } else if (answer == Discard) {
        QDialog::reject();
    }
}

QWidget* StepDialog::makeNumberMenu(const Setup& setup) {
    const Experiment& experiment = setup.experiment;
    QToolButton* link = makeMenuLink(tr("Insert a live number ▾"), tr("Insert a live number"));
    std::vector<std::string> sources = namesOf(experiment.networks);
    sources.insert(sources.begin(), "true");
    std::vector<Quotable> numbers = quotables();
    const std::string output = outputNames(experiment).at(focusOutput(setup));
    numbers.push_back({output + "@0", tr("Output for %1 at x = 0").arg(toQt(output)).toStdString()});
    for (const std::string& source : sources) {
        QMenu* menu = link->menu()->addMenu(source == "true" ? tr("The truth") : asMenuText(toQt(source)));
        for (const Quotable& number : numbers) {
            menu->addAction(asMenuText(toQt(number.label)), this,
                            [this, name = QString("{%1:%2}").arg(toQt(source), toQt(number.key))] {
                                text_->insertPlainText(name);
                                text_->setFocus();
                            });
        }
    }
    return link;
}

QLayout* StepDialog::makeLists(const Experiment& experiment) {
    std::vector<Choice> plots;
    for (const PlotInfo& info : plotCatalogue()) {
        plots.push_back({info.id, info.title});
    }
    for (const std::string& row : split(step_.plot, '/')) {
        if (row.find('+') != std::string::npos) {
            plots.push_back({row, row});
        }
    }
    std::vector<Choice> controls{{newDataControl, tr("New data").toStdString()}};
    for (const Setting<Setup>& setting : controlsOf(experiment)) {
        controls.push_back({setting.info.key, setting.info.label});
    }
    std::vector<Choice> scores;
    for (const ScoreInfo& info : scoreList()) {
        scores.push_back({info.key, info.heading});
    }
    auto* row = new QHBoxLayout;
    row->addLayout(filled(*plots_, tr("Plots in view"), plots, split(step_.plot, '/')), 4);
    row->addLayout(filled(*controls_, tr("Controls on offer"), controls, step_.controls), 3);
    row->addLayout(filled(*scores_, tr("Scores"), scores, step_.scores), 2);
    return row;
}

LessonStep StepDialog::edited() const {
    LessonStep step = step_;
    step.title = title_->text().trimmed().toStdString();
    step.text = text_->toPlainText().trimmed().replace('\t', ' ').toStdString();
    step.question = question_->text().trimmed().toStdString();
    step.timeline =
        timeline_->currentIndex() == 0 ? std::optional(step_.timeline.value_or(100)) : std::nullopt;
    step.plot = joined(tickedKeys(*plots_), "/");
    step.controls = tickedKeys(*controls_);
    step.scores = tickedKeys(*scores_);
    return step;
}

}  // namespace plab
