#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class JointPlotTest : public QObject {
    Q_OBJECT

    static double below(double z) { return 0.5 * std::erfc(-z / std::sqrt(2)); }
    static Panel panelWith(const std::vector<std::string>& changes) {
        return buildFigure("joint", finishedSubject(exampleContents("pair", changes))).panels.at(0);
    }
    static double proportionOf(const Panel& panel, const std::string& series) {
        return std::ranges::find(panel.dots, series, &Dots::series)->ys.at(0);
    }
    static const Handle& handleOf(const Panel& panel, const HandleId& wanted) {
        return *std::ranges::find(panel.handles, wanted, &Handle::id);
    }

private slots:
    void theErrorsAreTheTailsBeyondTheBoundary() {
        const Panel own = panelWith({"classes.Left.prior=3", "view.boundary=-0.5"});
        CHECK_NEAR(proportionOf(own, "misses"), 0.25 * below(-1.5), 1e-9);
        CHECK_NEAR(proportionOf(own, "false alarms"), 0.75 * below(-0.5), 1e-9);
        const Panel best = panelWith({"classes.Left.prior=3"});
        const double crossing = std::log(3) / 2;
        CHECK_NEAR(handleOf(best, {HandleId::Part::Boundary}).x, crossing, 1e-6);
        CHECK_NEAR(proportionOf(best, "misses"), 0.25 * below(crossing - 1), 1e-5);
    }

    void theSidesFollowTheClasses() {
        const Panel own = panelWith({"classes.Left.likelihood.0.mean=3", "view.boundary=1.5"});
        CHECK_NEAR(proportionOf(own, "misses"), 0.5 * below(-0.5), 1e-9);
    }

    void withLossesTheBestBoundaryIsThatOfLeastRisk() {
        const Panel best = panelWith({"decision.loss=[[0,1],[10,0]]"});
        CHECK_NEAR(handleOf(best, {HandleId::Part::Boundary}).x, -std::log(10) / 2, 1e-6);
        QCOMPARE(best.legend.back().text, "Right × 10");
    }

    void theBoundaryAndThePriorsAreDragged() {
        WindowDriver user(exampleContents("pair", {"view.plot=joint", "networks=[]"}));
        QVERIFY(user.finish());
        const auto drag = [&user](const HandleId& held, double x, double factor) {
            const Handle handle = handleOf(user.panel("joint"), held);
            WindowDriver::drag(user.plots(), user.pixelOf("joint", handle.x, handle.y),
                               user.pixelOf("joint", x, factor * handle.y));
            QVERIFY(user.finish());
        };
        drag({HandleId::Part::Boundary}, 2, 1);
        CHECK_NEAR(valueOf(user.contents().view.boundary), 2, 0.03);
        drag({HandleId::Part::Boundary}, 0, 1);
        QVERIFY(!user.contents().view.boundary && !user.document().isModified());
        drag({HandleId::Part::Prior, 1}, 1, 0.4);
        CHECK_NEAR(user.scene().truth->priors[1], 0.2, 0.011);
        QCOMPARE(user.document().undoStack().count(), 1);
    }
};

PLAB_SUITE(JointPlotTest)

}  // namespace plab::testing

#include "joint_plot_test.moc"
