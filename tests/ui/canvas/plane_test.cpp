#include <QToolButton>

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/render/figure_export.h"

namespace plab::testing {

class PlaneTest : public QObject {
    Q_OBJECT

private slots:
    void centresAxesAndTheSliceAreDragged() {
        WindowDriver user(example("two-sensors", {"training.samples=300"}));
        QVERIFY(user.finish());
        const auto first = [&user] { return ownProblem(user.experiment()).likelihoods[0][0]; };
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", -1, -1),
                           user.pixelOf("likelihoods", -1.5, 0));
        CHECK_NEAR(placement(first().shape).centre, -1.5, 0.06);
        CHECK_NEAR(placement(first().shape, 1).centre, 0, 0.06);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle());
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", 1, -1),
                           user.pixelOf("likelihoods", 1.83, 1.83));
        CHECK_NEAR(correlationOf(first().shape), 0.6, 0.03);
        QCOMPARE(user.document().undoStack().count(), 1);

        QVERIFY(user.settle());
        const Handle end = user.panel("posteriors").handles[0];
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", end.x, end.y),
                           user.pixelOf("posteriors", 3, -2));
        QVERIFY(user.settle());
        const Curve& healthy = user.panel("slice").curves[0];
        CHECK_NEAR(healthy.ys[0], user.scene().truth->predictor()(Eigen::Vector2d(3, -2))(0), 0.06);
    }

    void mapsAreLinkedAndVectorWhereTheyCanBe() {
        WindowDriver user(example("two-inputs-xor", {"training.samples=300"}));
        QVERIFY(user.finish());
        const Interval before = user.panel("likelihoods").y.range;
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", 2, -2),
                           user.pixelOf("posteriors", 2, -1));
        QVERIFY(user.settle());
        CHECK_NEAR(user.plots().figure().panels.back().y.range.low, before.low - 1, 0.06);
        const QString svg = FigureExporter().bytes({.figure = user.plots().figure()}, "svg", {});
        QCOMPARE(svg.count("<image"), 5);  // Four maps and their colour bar
        QVERIFY(svg.count("<polyline") > 10 && svg.contains(">Different</text>"));
        user.choose("Output minus truth");
        QVERIFY(user.settle());
        QCOMPARE(user.panel("difference").note, "Different − truth");
    }

    void membersAreRenamedAndRemovedInTheWindow() {
        WindowDriver user(example("two-sensors", {"training.samples=300"}));
        user.type("Network 1 name", "Left");
        QCOMPARE(user.named<QToolButton>("Members of network 4").text(), "Left, Sensor 2 ▾");
        user.click("Choose network 1");
        user.choose("Remove Network");
        user.type("Class 1 component 1 Correlation", "1");
        CHECK_CONTAINS(user.message(), "Correlation is \"1\"");
        QVERIFY(user.finish());
        QCOMPARE(user.named<QToolButton>("Members of network 3").text(), "Sensor 2 ▾");
    }
};

PLAB_SUITE(PlaneTest)

}  // namespace plab::testing

#include "plane_test.moc"
