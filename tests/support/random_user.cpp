#include "tests/support/random_user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QWheelEvent>

#include <fmt/format.h>
#include <cmath>

#include "core/experiment/training_spec.h"
#include "tests/support/experiments.h"
#include "tests/support/random_experiments.h"
#include "ui/canvas/handle_places.h"
#include "ui/widgets/widgets.h"

namespace plab::testing {

namespace {

/// The entries of a long menu are alike, and share a name. So do those of a menu that is filled as it opens.
void collectEntries(QMenu& menu, std::vector<MenuEntry>& entries) {
    QList<QPointer<QAction>> before;
    std::ranges::copy(menu.actions(), std::back_inserter(before));
    emit menu.aboutToShow();
    const bool areAlike = menu.title().contains("xamples") || menu.title().contains("Paper");
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            collectEntries(*action->menu(), entries);
        } else if (!action->isSeparator()) {
            // A key names an entry whose words change, as those of Undo do.
            const QString own = action->shortcut().isEmpty() ? action->text() : action->shortcut().toString();
            entries.push_back(
                {QString(menu.title() + (areAlike || !before.contains(action) ? "" : ": " + own)).remove('&'),
                 action});
        }
    }
}

/// Roughly, in multiplications.
double workOf(const NetworkSpec& network, int samples) {
    if (const auto* mlp = std::get_if<MlpOptions>(&network.options)) {
        const double trainings = mlp->weightPrior ? 1 : 20;
        const double shown = mlp->optimizer == Optimizer::Lbfgs
                                 ? trainings * samples * mlp->iterations
                                 : static_cast<double>(mlp->presentations(samples));
        return shown * std::pow(mlp->hidden.empty() ? 1 : mlp->hidden[0], mlp->hidden.size() > 1 ? 2 : 1);
    }
    if (const auto* rbf = std::get_if<RbfOptions>(&network.options)) {
        return 1.0 * samples * rbf->nodes * (rbf->nodes + rbf->emIterations);
    }
    return isTrained(network) && !std::holds_alternative<GmdhOptions>(network.options) ? 5000.0 * samples : 0;
}

}  // namespace

RandomUser::RandomUser(const Scratch& files) : files_(files), dialogs_(files) {
    files.put("one.csv", sampledCsv("pair", 60));
    files.put("two.csv", sampledCsv("two-inputs-xor", 80));
    std::string mixed = "u,soil,grade,p_b,class\n";
    for (int i = 0; i < 48; ++i) {
        mixed += fmt::format("{},{},{},0.{}5,{}\n", i % 10 == 0 ? "NA" : std::to_string(i % 13),
                             i % 3 == 0 ? "clay" : "sand", i % 4, i % 7, i % 7 < 3 ? "a" : "b");
    }
    files.put("mixed.csv", mixed);
    files.put(
        "guess.plab",
        R"({"training": {"samples": 200}, "guesses": [{"class": "Class 2", "x": [-2, 2], "y": [0, 1]}]})");
    files.put(
        "mixed.plab",
        R"({"version": 2, "table": {"file": "mixed.csv"}, "networks": [{"kind": "given", "columns": {"b": "p_b"}}, {"kind": "parzen"}, {}]})");
    files.put("crabs.csv", readFile(":/examples/crabs.csv", limits::tableBytes));
    files.put("crabs.plab", R"({"table": {"file": "crabs.csv", "label": "sex", "inputs": ["CL", "RW"]}})");
    files.put("lesson.plab", readFile(":/examples/lesson-13-rejection.plab", limits::documentBytes));
    QGuiApplication::clipboard()->setText(QString::fromStdString(sampledCsv("pair", 30)));
}

void RandomUser::act(WindowDriver& driver, std::uint32_t action) {
    using Self = RandomUser;
    driver_ = &driver;
    dice_ = Dice(action);
    dialogs_.reseed(action);
    did_ = "nothing";
    const auto usual =
        dice_.oneOf({&Self::chooseFromMenu, &Self::chooseFromMenu, &Self::tryWhatIsRare, &Self::tryWhatIsRare,
                     &Self::undoOrRedo, &Self::typeInField, &Self::moveSlider, &Self::pickChoice,
                     &Self::clickButton, &Self::useMouseOnPlots, &Self::pressKey, &Self::undoOrRedo});
    driver.act([&] {
        if (!tryUnusedEntry() && !tryWhatIsNew()) {
            (this->*(dice_.chance(0.05) ? &Self::load : usual))();
        }
        QTest::qWait(dice_.oneOf({1, 1, 2, 15}));
    });
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (other != &driver.window && other->isVisible()) {
            other->close();
        }
    }
    keepTrainingShort();
}

std::vector<MenuEntry> RandomUser::enabledEntries() {
    std::vector<MenuEntry> entries;
    for (const QAction* title : driver_->window.menus().actions()) {
        collectEntries(*title->menu(), entries);
    }
    for (const MenuEntry& entry : entries) {
        entryUses_[entry.name] += 0;
    }
    std::erase_if(entries, [](const MenuEntry& entry) { return !entry.action->isEnabled(); });
    return entries;
}

void RandomUser::choose(const std::vector<MenuEntry>& entries, const QString& name) {
    std::vector<MenuEntry> alike;
    std::ranges::copy_if(entries, std::back_inserter(alike),
                         [&name](const MenuEntry& entry) { return entry.name == name; });
    QAction* action = dice_.from(alike).action;
    did_ = "choose " + action->text().remove('&');
    ++entryUses_[name];
    action->trigger();
}

void RandomUser::chooseFromMenu() {
    const std::vector<MenuEntry> entries = enabledEntries();
    // Each name has a draw of its own, so that the choice does not shift when other entries come and go.
    const auto lot = static_cast<std::size_t>(dice_.whole(0, 1 << 30));
    choose(entries, std::ranges::min(entries, {}, [lot](const MenuEntry& each) {
                        return qHash(each.name, lot);
                    }).name);
}

/// Some entries are enabled only briefly, so one that has never been used is taken at once. False if there is
/// none.
bool RandomUser::tryUnusedEntry() {
    if (!entryUses_.isEmpty() && unusedEntries().isEmpty()) {
        return false;
    }
    const std::vector<MenuEntry> entries = enabledEntries();
    const auto unused =
        std::ranges::find(entries, 0, [this](const MenuEntry& each) { return entryUses_[each.name]; });
    if (unused != entries.end()) {
        choose(entries, unused->name);
    }
    return unused != entries.end();
}

/// Controls that have just appeared are usually tried, as a user would, who then often takes back the change
/// that brought them. False if neither was done.
bool RandomUser::tryWhatIsNew() {
    QList<QWidget*> controls = allVisible<QWidget>();
    controls.removeIf([](const QWidget* widget) {
        return !widget->inherits("QComboBox") && !widget->accessibleName().endsWith("…");
    });
    QStringList names;
    // A choice that has gained an entry counts as new.
    std::ranges::transform(controls, std::back_inserter(names), [](const QWidget* widget) {
        return widget->accessibleName() + widget->property("count").toString();
    });
    const QStringList before = std::exchange(onOffer_, names);
    std::ranges::copy_if(names, std::back_inserter(untried_),
                         [&before](const QString& name) { return !before.contains(name); });
    untried_.removeIf([&names](const QString& name) { return !names.contains(name); });
    untried_.resize(std::min<qsizetype>(untried_.size(), 3));
    if (std::exchange(hasTriedNew_, false) && dice_.chance(0.4)) {
        undoOrRedo();
        return true;
    }
    if (untried_.isEmpty() || !dice_.chance(0.6)) {
        return false;
    }
    QWidget* control =
        controls[names.indexOf(untried_.takeAt(dice_.whole(0, static_cast<int>(untried_.size()) - 1)))];
    if (auto* box = qobject_cast<QComboBox*>(control)) {
        useChoice(box);
        hasTriedNew_ = true;
    } else if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        useButton(button);
    }
    return true;
}

/// What is seldom on offer has been used least. Going for it reaches the states where features meet.
void RandomUser::tryWhatIsRare() {
    static const QRegularExpression digits(R"(\d)");
    const auto nameOf = [](const QWidget* widget) { return widget->accessibleName().remove(digits); };
    const auto uses = [&](const QWidget* widget) { return controlUses_.value(nameOf(widget)); };
    const QList<QComboBox*> boxes = allVisible<QComboBox>();
    const QList<QAbstractButton*> buttons = allVisible<QAbstractButton>();
    const int kind = dice_.whole(0, 2);
    if (kind == 0 && !boxes.isEmpty()) {
        QComboBox* box = std::ranges::min(boxes, {}, uses);
        ++controlUses_[nameOf(box)];
        useChoice(box);
    } else if (kind == 1 && !buttons.isEmpty()) {
        QAbstractButton* button = std::ranges::min(buttons, {}, uses);
        ++controlUses_[nameOf(button)];
        useButton(button);
    } else {
        const std::vector<MenuEntry> entries = enabledEntries();
        choose(entries, std::ranges::min(entries, {}, [this](const MenuEntry& each) {
                            return entryUses_[each.name];
                        }).name);
    }
}

void RandomUser::undoOrRedo() {
    const bool undoes = dice_.chance(0.75);
    const int times = dice_.oneOf({1, 1, 2, 5});
    did_ = QString("%1 %2 times").arg(undoes ? "undo" : "redo").arg(times);
    for (int i = 0; i < times; ++i) {
        undoes ? driver_->document().undoStack().undo() : driver_->document().undoStack().redo();
    }
}

template <class Widget>
QList<Widget*> RandomUser::allVisible() const {
    QList<Widget*> widgets = driver_->window.findChildren<Widget*>();
    widgets.removeIf([this](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &driver_->window;
    });
    return widgets;
}

template <class Widget>
Widget* RandomUser::anyVisible() {
    const QList<Widget*> widgets = allVisible<Widget>();
    Widget* chosen = widgets.isEmpty() ? nullptr : dice_.from(widgets);
    if (chosen != nullptr) {
        did_ = "use " + chosen->accessibleName();
    }
    return chosen;
}

void RandomUser::typeInField() {
    if (auto* field = anyVisible<TextField>()) {
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(
            field, dice_.oneOf<QString>({"0", "1", "2", "3", "12", "0.3", "0,9", "-2", "1/3", "1e-9", "1e30",
                                         "nan", "4, 4", " ", "<b>&x", "MLP", "a.b"}));
        did_ += " with " + field->text();
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void RandomUser::moveSlider() {
    if (auto* slider = anyVisible<QSlider>()) {
        const int from = dice_.whole(1, slider->width());
        WindowDriver::drag(*slider, {from, 8}, {dice_.whole(1, slider->width()), 8});
    }
}

void RandomUser::pickChoice() {
    if (auto* box = anyVisible<QComboBox>()) {
        useChoice(box);
    }
}

void RandomUser::useChoice(QComboBox* box) {
    const int index = dice_.whole(0, box->count() - 1);
    did_ = QString("choose “%1” under %2").arg(box->itemText(index), box->accessibleName());
    box->setCurrentIndex(index);
    emit box->activated(index);
}

void RandomUser::clickButton() {
    if (auto* button = anyVisible<QAbstractButton>()) {
        useButton(button);
    }
}

void RandomUser::useButton(QAbstractButton* button) {
    did_ = "click " + button->accessibleName();
    const auto* link = qobject_cast<QToolButton*>(button);
    if (QMenu* menu = link != nullptr ? link->menu() : nullptr) {
        emit menu->aboutToShow();
        if (!menu->isEmpty()) {
            dice_.from(menu->actions())->trigger();
        }
    } else if (button->objectName() != "examples") {
        button->click();
    }
}

void RandomUser::useMouseOnPlots() {
    did_ = "use the mouse on the plots";
    PlotArea& plots = driver_->plots();
    const auto anywhere = [&] {
        const int x = dice_.whole(1, plots.width());
        return QPoint(x, dice_.whole(1, plots.height()));
    };
    std::vector<QPoint> handles{anywhere()};
    for (std::size_t i = 0; i < plots.frames().size(); ++i) {
        for (const Handle& handle : plots.figure().panels[i].handles) {
            handles.push_back(handlePosition(handle, plots.frames()[i]).toPoint());
        }
        for (const Target& run : plots.figure().panels[i].targets) {
            handles.push_back(plots.frames()[i].toPixel(run.x, run.y).toPoint());
        }
    }
    const QPoint at = anywhere();
    if (dice_.chance(0.1)) {
        QTest::mouseDClick(&plots, Qt::LeftButton, {}, at);
        QTest::mouseRelease(&plots, Qt::LeftButton, {}, at);
    } else if (dice_.chance(0.1)) {
        QWheelEvent wheel(at, plots.mapToGlobal(at), {}, {0, dice_.oneOf({-360, 360})}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&plots, &wheel);
    } else {
        WindowDriver::drag(plots, dice_.chance(0.3) ? handles.front() : dice_.from(handles), at);
    }
    QTest::mouseMove(&plots, anywhere());
}

void RandomUser::pressKey() {
    const auto keys = dice_.oneOf<QKeyCombination>(
        {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_T, Qt::Key_Space,
         Qt::CTRL | Qt::Key_F, Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::Key_Return,
         Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_6, Qt::CTRL | Qt::Key_7, Qt::CTRL | Qt::SHIFT | Qt::Key_T,
         Qt::CTRL | Qt::SHIFT | Qt::Key_F});
    did_ = "press " + QKeySequence(keys).toString();
    driver_->window.activateWindow();
    QTest::qWait(0);
    driver_->plots().setFocus();
    driver_->press(keys.key(), keys.keyboardModifiers());
}

void RandomUser::load() {
    const QString name = qEnvironmentVariable(
        "POSTERIORLAB_OPENS", dice_.oneOf<QString>({"random.plab", "random.plab", "crabs.plab", "crabs.plab",
                                                    "lesson.plab", "one.csv", "mixed.csv", "mixed.plab",
                                                    "guess.plab", "other.plab", "other.plab", "other.plab"}));
    did_ = "open " + name;
    files_.put("random.plab", textOf(randomExperiment(dice_.whole(0, 1'000'000))));
    const auto other =
        dice_.oneOf<std::string>({"moons", "led", "waveform", "twonorm", "cauchy", "words",
                                  "lesson-24-costs-that-fail", "lesson-25-repair", "lesson-27-no-data"});
    did_ += name == "other.plab" ? ", from " + QString::fromStdString(other) : QString();
    saveDocument(exampleContents(other, {"training.samples=300"}), files_.at("other.plab"));
    driver_->window.files().open(files_.path(name));
}

/// A slider can ask for hours of training. Such an edit is started, and then undone.
void RandomUser::keepTrainingShort() {
    const auto contents = [](const Experiment& experiment) {
        double total = 0;
        for (const NetworkSpec& network : experiment.networks) {
            total += workOf(network, trainingSize(experiment));
        }
        return total * experiment.draws.count;
    };
    while (contents(driver_->experiment()) > 3e8 && driver_->document().undoStack().canUndo()) {
        did_ += "; undo it, as too slow";
        QTest::qWait(2);
        driver_->document().undoStack().undo();
    }
}

}  // namespace plab::testing
