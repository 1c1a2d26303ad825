#include "ui/lessons/step_dialog.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QScreen>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/lessons/controls.h"
#include "core/lessons/formula.h"
#include "core/lessons/quotables.h"
#include "core/lessons/steps.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"
#include "core/plots/tabs.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"

namespace plab {
namespace {

constexpr QSize roomySize(1140, 650);
constexpr int previewMargin = 8;

QSize previewSizeOn(const QScreen& screen) {
    return screen.availableSize().width() < roomySize.width() ? QSize(416, 234) : QSize(560, 315);
}

std::vector<std::string> plotsIn(const std::string& stack) {
    std::vector<std::string> plots;
    for (const std::vector<std::string>& row : rowsOfStack(stack)) {
        plots.insert(plots.end(), row.begin(), row.end());
    }
    return plots;
}

/// A whole tab, or a sweep, fills the step by itself.
bool standsAlone(const std::string& plot) {
    const PlotInfo info = plotInfo(plot);
    return !info.build || info.needsSweep;
}

std::vector<TickList::Entry> plotEntries(const Experiment& experiment,
                                         const std::vector<std::string>& inView) {
    std::vector<TickList::Entry> entries;
    for (const PlotInfo& info : plotCatalogue()) {
        if (info.isOfUse(experiment) || std::ranges::count(inView, info.id) > 0) {
            entries.push_back({tabList().at(tabOf(info.id)).title, info.id, info.title});
        }
    }
    return entries;
}

std::vector<TickList::Entry> controlEntries(const Setup& setup, const std::vector<std::string>& ticked) {
    std::vector<TickList::Entry> entries{{controlGroup(newDataControl), newDataControl, "New data"}};
    for (const Setting<Setup>& setting : controlsOf(setup.experiment)) {
        if (!setting.applies || setting.applies(setup) || std::ranges::count(ticked, setting.info.key) > 0) {
            entries.push_back({controlGroup(setting.info.key), setting.info.key, setting.info.label});
        }
    }
    entries.push_back({controlGroup(ownModelControl), ownModelControl, "A script, or a file of outputs"});
    return entries;
}

std::vector<TickList::Entry> scoreEntries() {
    std::vector<TickList::Entry> entries;
    for (const ScoreGroup& group : scoreGroups()) {
        for (const std::string& key : group.keys) {
            entries.push_back({group.title, key, scoreInfo(key).heading});
        }
    }
    return entries;
}

}  // namespace

StepDialog::StepDialog(Setup setup, LessonStep step, std::function<void(const LessonStep&)> take,
                       QWidget* parent)
    : QDialog(parent), setup_(std::move(setup)), step_(std::move(step)), take_(std::move(take)) {
    setWindowTitle(tr("Step"));
    title_->setText(toQt(step_.title));
    title_->selectAll();
    text_->setPlaceholderText(tr("It may hold $p(C | x)$ and **bold** words"));
    question_->setPlaceholderText(tr("To ask before the next step reveals the answer"));
    equation_->setPlaceholderText(tr("A line of mathematics, such as  y = \\frac{1}{1 + e^{-2x}}"));
    faults_->setAccessibleDescription(tr("Faults"));
    faults_->setWordWrap(true);
    timeline_->addItems({tr("Stands at %1%").arg(step_.timeline.value_or(100)), tr("Plays from the start")});
    timeline_->setCurrentIndex(step_.timeline ? 0 : 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &StepDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::accept);
    preview_->setObjectName("preview");
    preview_->setAccessibleDescription(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    preview_->setFixedSize(previewSizeOn(*screen()) + 2 * QSize(previewMargin, previewMargin));
    auto* form = new QFormLayout;
    auto* top = new QHBoxLayout;
    top->addLayout(form, 1);
    top->addWidget(preview_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("Te&xt"), text_);
    form->addRow(tr("&Question"), question_);
    form->addRow(tr("&Equation"), equation_);

    form->addRow(QString(), faults_);
    form->addRow(QString(), makeNumberMenu());
    form->addRow(tr("Time&line"), timeline_);
    form->addRow(tr("&Goal"), goal_);
    isForTeacher_->setAccessibleName(tr("For the teacher"));
    isForTeacher_->setChecked(step_.isForTeacher);
    form->addRow(QString(), isForTeacher_);
    column->addLayout(makeLists(), 1);
    column->addWidget(buttons);
    previewSoon_.setSingleShot(true);
    previewSoon_.setInterval(150);
    connect(&previewSoon_, &QTimer::timeout, this, &StepDialog::startPreview);
    const auto soon = qOverload<>(&QTimer::start);
    connect(title_, &QLineEdit::textChanged, &previewSoon_, soon);
    connect(arrangement_, &QComboBox::currentIndexChanged, &previewSoon_, soon);
    connect(plots_, &QListWidget::itemChanged, this, &StepDialog::keepPlotsApart);
    connect(scores_, &QListWidget::itemChanged, &previewSoon_, soon);
    for (const QuotingField* field : {text_, question_, equation_}) {
        connect(field, &QuotingField::textChanged, this, &StepDialog::showFaults);
    }
    showFaults();
    resize(roomySize.boundedTo(screen()->availableSize()));
    untouched_ = edited();
}

void StepDialog::accept() {
    attempt(this, tr("The step cannot be kept as it is."), [this] {
        LessonStep step = edited();
        if (step.plot.empty()) {
            throw InputError(tr("Tick at least one plot").toStdString());
        }
        step.plot = plotInfo(step.plot).id;
        take_(step);
        QDialog::accept();
    });
}

void StepDialog::reject() {
    if (edited() == untouched_) {
        QDialog::reject();
        return;
    }
    ask(this, tr("Step"), tr("Keep what you have written for this step?"),
        {{tr("&Keep the Step"), [this] { accept(); }},
         {tr("&Discard"), [this] { QDialog::reject(); }},
         {tr("Go on &Writing")}});
}

void StepDialog::showFaults() {
    constexpr int mostShown = 2;
    const Formula formula = parseFormula(equation_->outline());
    QStringList faults = text_->faults() + question_->faults() + equation_->faults();
    for (const std::string& command : unknownCommands(formula)) {
        faults.append(tr("The equation's %1 is not a command that can be typeset here.").arg(toQt(command)));
    }
    faults_->setText(faults.mid(0, mostShown).join('\n'));
    faults_->setVisible(!faults.isEmpty());
    previewSoon_.start();
}

void StepDialog::keepPlotsApart(const QListWidgetItem* ticked) {
    const auto keyOf = [](const QListWidgetItem* item) {
        return item->data(Qt::UserRole).toString().toStdString();
    };
    for (int i = 0; i < plots_->count() && ticked->checkState() == Qt::Checked; ++i) {
        QListWidgetItem* other = plots_->item(i);
        if (other != ticked && other->checkState() == Qt::Checked &&
            (standsAlone(keyOf(ticked)) || standsAlone(keyOf(other)))) {
            other->setCheckState(Qt::Unchecked);
        }
    }
    previewSoon_.start();
}

void StepDialog::startPreview() {
    LessonStep step = edited();
    step.setup = asStep(setup_);
    if (step.plot.empty()) {
        job_.abandon();
        preview_->setText(tr("Tick at least one plot"));
        return;
    }
    const int width = preview_->width() - 2 * previewMargin;
    job_.start([this, step, width, ratio = devicePixelRatioF()](const ProgressCallback& onProgress) {
        QImage image = previewer_.image(slideOf(step, onProgress), qRound(width * ratio), onProgress);
        image.setDevicePixelRatio(ratio);
        return image;
    });
}

/// A number goes into the field that was last in use.
QWidget* StepDialog::makeNumberMenu() {
    QToolButton* link = makeMenuLink(tr("Insert a live number ▾"), tr("Insert a live number"));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (auto* field = qobject_cast<QuotingField*>(now); field != nullptr && isAncestorOf(field)) {
            inUse_ = field;
        }
    });
    std::vector<std::string> sources = namesOf(setup_.experiment.networks);
    sources.insert(sources.begin(), "true");
    const std::vector<Quotable> numbers = quotables(setup_);
    for (const std::string& source : sources) {
        QMenu* menu = link->menu()->addMenu(source == "true" ? tr("The truth") : asMenuText(toQt(source)));
        std::map<std::string, QMenu*> groups;
        for (const Quotable& number : numbers) {
            QMenu*& group = groups[number.group];
            if (group == nullptr) {
                group = menu->addMenu(toQt(number.group));
            }
            group->addAction(asMenuText(toQt(number.label)), this,
                             [this, name = QString("{%1:%2}").arg(toQt(source), toQt(number.key))] {
                                 inUse_->insertPlainText(name);
                                 inUse_->setFocus();
                             });
        }
    }
    return link;
}

QLayout* StepDialog::makeLists() {
    const std::vector<std::string> inView = plotsIn(step_.plot);
    plots_ = new TickList(tr("Plots in view"), plotEntries(setup_.experiment, inView), inView);

    arrangement_->addItems({tr("Arranged to suit them"), tr("Side by side"), tr("One above another")});
    arrangement_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    controls_ = new TickList(tr("Controls on offer"), controlEntries(setup_, step_.controls), step_.controls);
    scores_ = new TickList(tr("Scores"), scoreEntries(), step_.scores);
    auto* grid = new QGridLayout;
    for (int column = 0; TickList * list : {plots_, controls_, scores_}) {
        grid->addWidget(makeLabel(list->accessibleName(), "muted"), 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnStretch(column, 4 - column);
        ++column;
    }
    grid->addWidget(arrangement_, 0, 0, Qt::AlignRight);
    return grid;
}

LessonStep StepDialog::edited() const {
    LessonStep step = step_;
    step.title = title_->text().trimmed().toStdString();
    step.text = text_->typed();
    step.isForTeacher = isForTeacher_->isChecked();
    step.goal = goal_->goal();
    step.question = question_->typed();
    step.equation = equation_->typed();
    step.timeline =
        timeline_->currentIndex() == 0 ? std::optional(step_.timeline.value_or(100)) : std::nullopt;
    const auto arrangement = static_cast<Arrangement>(arrangement_->currentIndex());
    if (plots_->tickedKeys() != plotsIn(step_.plot) || arrangement != Arrangement::Automatic) {
        step.plot = stackOf(plots_->tickedKeys(), arrangement);
    }
    step.controls = controls_->tickedKeys();
    step.scores = scores_->tickedKeys();
    return step;
}

}  // namespace plab
