#include <QApplication>
#include <QLineEdit>
#include <QSlider>

#include "core/edits/edits.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class EditingTest : public QObject {
    Q_OBJECT

private:
    static Placement placeOf(WindowDriver& user, int index) {
        return placement(ownProblem(user.experiment()).likelihoods[index][0].shape);
    }

    static void turnWheel(QWidget& widget, QPoint at) {
        QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120}, Qt::NoButton, Qt::NoModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &event);
    }

private slots:
    void draggingAPeakIsOneUndoStep() {
        WindowDriver user;
        QVERIFY(user.finish());
        const Experiment before = user.experiment();
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", -1, 0.399),
                           user.pixelOf("likelihoods", -2.5, 0.399));
        CHECK_NEAR(placeOf(user, 0).centre, -2.5, 0.03);
        QCOMPARE(placeOf(user, 0).width, 1.0);
        QCOMPARE(user.named<QLineEdit>("Class 1 component 1 mean").text().toDouble(),
                 placeOf(user, 0).centre);
        QVERIFY(user.window.isWindowModified());
        QVERIFY(user.settle());
        QVERIFY(user.session().view()->scores.networks ==
                scoreScene(finishedScene(user.experiment()), TrainingSetScores::Skip).networks);

        const Experiment after = user.experiment();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.experiment() == before);
        QVERIFY(!user.window.isWindowModified());
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(user.experiment() == after);
    }

    void shoulderSetsTheWidthAndTheLineTheThreshold() {
        WindowDriver user(example("pair", {"decision.reject_below=0.6"}));
        QVERIFY(user.finish());
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", 0, 0.6),
                           user.pixelOf("posteriors", 0, 0.85));
        CHECK_NEAR(user.experiment().decision.rejectBelow, 0.85, 0.011);
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", 2, 0.242),
                           user.pixelOf("likelihoods", 3, 0.242));
        CHECK_NEAR(placeOf(user, 1).width, 2, 0.03);
        QCOMPARE(user.document().undoStack().count(), 2);
    }

    void doubleClickAddsAComponentWhosePeakSetsItsWeight() {
        WindowDriver user;
        QVERIFY(user.finish());
        QTest::mouseDClick(&user.plots(), Qt::LeftButton, {}, user.pixelOf("likelihoods", 3.5, 0.3));
        QCOMPARE(ownProblem(user.experiment()).likelihoods[1].size(), 2U);
        QVERIFY(user.settle());
        const Handle peak = user.panel("likelihoods").handles.back();
        CHECK_NEAR(peak.x, 3.5, 0.03);
        const auto proportion = [&user] {
            const Mixture& mixture = ownProblem(user.experiment()).likelihoods[1];
            return weightProportion(mixture, mixture[1]);
        };
        const double before = proportion();
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", peak.x, peak.y),
                           user.pixelOf("likelihoods", peak.x, peak.y / 2));
        CHECK_NEAR(proportion(), before / 2, 0.03);
    }

    void fieldsTakePointsCommasAndThousandsInAnyLocale() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        WindowDriver user;
        user.type("Class 1 component 1 sd", "0.25");
        user.type("Class 2 component 1 sd", "0,5");
        user.type("Samples", "1,200");
        user.type("Class 1 Prior", "1/4");
        user.type("Network 1 Hidden nodes", "8, 4");
        QCOMPARE(placeOf(user, 0).width, 0.25);
        QCOMPARE(placeOf(user, 1).width, 0.5);
        QCOMPARE(user.experiment().training.samples, 1200);
        QCOMPARE(priorProportion(user.experiment(), 1), 0.75);
        QCOMPARE(std::get<MlpOptions>(user.experiment().networks[0].options).hidden, (std::vector{8, 4}));
    }

    void aBadValueIsNamedAndChangesNothing() {
        WindowDriver user;
        const Experiment before = user.experiment();
        user.type("Class 1 component 1 sd", "0");
        CHECK_CONTAINS(user.message(), "The sd of " + QString::fromStdString(before.classes[0].name) +
                                           " is 0, but must be above 0");
        QCOMPARE(user.named<QLineEdit>("Class 1 component 1 sd").text(), "1");
        user.type("Samples", "lots");
        CHECK_CONTAINS(user.message(), "Samples is \"lots\"");
        QVERIFY(user.experiment() == before);
    }

    void aSliderDragIsOneUndoStep() {
        WindowDriver user;
        auto& slider = user.named<QSlider>("Samples slider");
        WindowDriver::drag(slider, {slider.width() / 4, 8}, {0, 8});
        QCOMPARE(user.experiment().training.samples, 10);
        QCOMPARE(user.document().undoStack().count(), 1);
    }

    void theWheelLeavesAnUnfocusedSliderAlone() {
        WindowDriver user;
        auto& slider = user.named<QSlider>("Samples slider");
        turnWheel(slider, {5, 5});
        QCOMPARE(user.experiment().training.samples, 600);
        slider.setFocus();
        turnWheel(slider, {5, 5});
        QVERIFY(user.experiment().training.samples > 600);
    }

    void classesAndNetworksComeAndGo() {
        WindowDriver user;
        user.click("Add a class");
        user.choose("RBF: Radial basis function network");
        user.click("Remove class 1");
        user.click("Choose network 1");
        user.choose("Remove Network");
        QVERIFY(user.finish());
        QCOMPARE(user.experiment().classes.size(), 2U);
        QCOMPARE(user.named<QLineEdit>("Class 1 component 1 mean").text(), "1");
        QCOMPARE(user.named<QLineEdit>("Network 1 name").text(), "RBF");
        QCOMPARE(user.panel("decisions").rows, 4);
        QCOMPARE(user.panel("likelihoods").curves[0].stroke.ink, Ink::ofClass(1));
        QCOMPARE(user.panel("sum").curves[1].stroke.pattern, 1);
    }

    void zoomAndPanAreLinkedAndNotUndoSteps() {
        WindowDriver user;
        QVERIFY(user.finish());
        const Interval whole = user.panel("sum").x.range;
        turnWheel(user.plots(), user.pixelOf("posteriors", 0, 0.3));
        QVERIFY(user.settle());
        const Interval zoomed = user.panel("sum").x.range;
        CHECK_BELOW(zoomed.length(), whole.length());
        WindowDriver::drag(user.plots(), user.pixelOf("sum", 0, 1), user.pixelOf("sum", 1, 1));
        QVERIFY(user.settle());
        CHECK_NEAR(user.panel("likelihoods").x.range.low, zoomed.low - 1, 0.03);
        QCOMPARE(user.document().undoStack().count(), 0);
        user.click("Reset zoom");
        QVERIFY(user.settle());
        QVERIFY(user.panel("decisions").x.range == whole);
    }
};

PLAB_SUITE(EditingTest)

}  // namespace plab::testing

#include "editing_test.moc"
