#include "tests/support/random_user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QWheelEvent>

#include <cmath>

#include "core/experiment/training_spec.h"
#include "core/io/pictures.h"
#include "tests/support/experiments.h"
#include "tests/support/random_experiments.h"
#include "ui/export_dialog.h"
#include "ui/forms/widgets.h"
#include "ui/plots/overlay.h"

namespace plab::testing {

RandomUser::RandomUser(WindowDriver& driver, std::uint32_t seed)
    : driver_(driver), dice_(seed), opened_(driver.experiment()) {
    QObject::connect(&dialogs_, &QTimer::timeout, [this] { answerDialog(); });
    QObject::connect(&driver.document(), &Document::replaced, &dialogs_,
                     [this] { opened_ = driver_.experiment(); });
    dialogs_.start(5);
}

void RandomUser::act() {
    using Action = void (RandomUser::*)();
    const auto usual =
        dice_.oneOf<Action>({&RandomUser::typeInField, &RandomUser::moveSlider, &RandomUser::pickChoice,
                             &RandomUser::clickButton, &RandomUser::clickButton, &RandomUser::useMouseOnPlots,
                             &RandomUser::useMouseOnPlots, &RandomUser::pressKey, &RandomUser::pressKey});
    const auto rare = dice_.oneOf<Action>({&RandomUser::load, &RandomUser::exportPlot});
    (this->*(dice_.chance(0.03) ? rare : usual))();
    keepTrainingShort();
    QTest::qWait(dice_.oneOf({0, 0, 2, 15}));
}

template <class Widget>
Widget* RandomUser::anyVisible() {
    QList<Widget*> widgets = driver_.window.findChildren<Widget*>();
    widgets.removeIf([this](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &driver_.window;
    });
    return widgets.isEmpty() ? nullptr : dice_.from(widgets);
}

void RandomUser::typeInField() {
    if (auto* field = anyVisible<TextField>()) {
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(
            field, dice_.oneOf<QString>({"0", "1", "2", "3", "12", "0.3", "0,9", "-2", "1/3", "1e-9", "1e30",
                                         "nan", "4, 4", " ", "<b>&x", "MLP", "a.b"}));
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
        QTest::keyClick(box, dice_.oneOf({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
    }
}

void RandomUser::clickButton() {
    auto* button = anyVisible<QAbstractButton>();
    const auto* link = qobject_cast<QToolButton*>(button);
    if (QMenu* menu = link != nullptr ? link->menu() : nullptr) {
        emit menu->aboutToShow();
        if (!menu->isEmpty()) {
            dice_.from(menu->actions())->trigger();
        }
    } else if (button != nullptr && button->objectName() != "examples") {
        button->click();
    }
}

void RandomUser::useMouseOnPlots() {
    PlotArea& plots = driver_.plots();
    const auto anywhere = [&] {
        const int x = dice_.whole(1, plots.width());
        return QPoint(x, dice_.whole(1, plots.height()));
    };
    std::vector<QPoint> handles{anywhere()};
    for (std::size_t i = 0; i < plots.frames().size(); ++i) {
        for (const Handle& handle : plots.figure().panels[i].handles) {
            handles.push_back(handlePosition(handle, plots.frames()[i]).toPoint());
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
        WindowDriver::drag(plots, dice_.from(handles), at);
    }
    QTest::mouseMove(&plots, anywhere());
}

void RandomUser::pressKey() {
    driver_.window.activateWindow();
    driver_.plots().setFocus();
    if (dice_.chance(0.3)) {
        driver_.press(dice_.oneOf({Qt::Key_Space, Qt::Key_Space, Qt::Key_Period, Qt::Key_Comma, Qt::Key_T,
                                   Qt::Key_E, Qt::Key_G, Qt::Key_Escape, Qt::Key_PageDown, Qt::Key_PageUp}));
    } else {
        driver_.press(dice_.oneOf({Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_1, Qt::Key_1,
                                   Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_0,
                                   Qt::Key_R, Qt::Key_D, Qt::Key_P, Qt::Key_F, Qt::Key_Return, Qt::Key_C}),
                      Qt::ControlModifier);
    }
}

void RandomUser::load() {
    const auto seed = static_cast<std::uint32_t>(dice_.whole(0, 1'000'000));
    Experiment experiment =
        dice_.chance(0.5) ? randomExperiment(seed) : loadExample(dice_.from(exampleNames()));
    if (dice_.chance(0.25)) {
        experiment = example(
            "crabs", {dice_.oneOf<std::string>({"table.inputs=[4]", "table.inputs=null", "table.label=sp"})});
    }
    saveDocument(experiment, files_.at("next.plab"));
    driver_.window.files().open(files_.path("next.plab"));
}

void RandomUser::exportPlot() {
    if (const ViewPtr view = driver_.session().view()) {
        Figure figure = view->figure;
        figure.document =
            carriedText(view->scene.experiment, view->plot, tickOf(view->scene), Carried::SettingsAndTable);
        const std::string format = dice_.from(exportFormats());
        exportFigure(figure, files_.at("plot.") + format, {{640, 480}});
        if (format == "png" || format == "svg") {
            QVERIFY(loadDocument(files_.at("plot.") + format).networks == view->scene.experiment.networks);
        }
        ++exports_;
    }
}

/// A slider can ask for hours of training. Such an edit is started, and then undone.
void RandomUser::keepTrainingShort() {
    const auto work = [](const Experiment& experiment) {
        const double samples = trainingSize(experiment);
        double total = 0;
        for (const NetworkSpec& network : experiment.networks) {
            if (const auto* mlp = std::get_if<MlpOptions>(&network.options)) {
                const double shown = mlp->optimizer == Optimizer::Lbfgs
                                         ? samples * mlp->iterations
                                         : static_cast<double>(mlp->presentations(trainingSize(experiment)));
                total += shown *
                         std::pow(mlp->hidden.empty() ? 1 : mlp->hidden[0], mlp->hidden.size() > 1 ? 2 : 1);
            } else if (const auto* rbf = std::get_if<RbfOptions>(&network.options)) {
                total += samples * rbf->nodes * (rbf->nodes + rbf->emIterations);
            }
        }
        return total * experiment.draws.count;
    };
    while (work(driver_.experiment()) > 3e8 && driver_.document().undoStack().canUndo()) {
        QTest::qWait(2);
        driver_.document().undoStack().undo();
    }
}

void RandomUser::answerDialog() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog);
        box != nullptr && box->button(QMessageBox::Discard) != nullptr) {
        box->button(QMessageBox::Discard)->click();
    } else if (dialog != nullptr && qobject_cast<QProgressDialog*>(dialog) == nullptr) {
        dialog->close();
    }
}

}  // namespace plab::testing
