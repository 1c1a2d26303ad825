#include <QLineEdit>
#include <QTableWidget>

#include "core/edits/edits.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class RepairToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theKeptRangeIsSwitchedOnAndDraggedAsOneStep() {
        WindowDriver user;
        user.click("More settings of the training data");
        user.click("Keep only part of the input");
        QVERIFY(user.finish());
        const Interval before = user.experiment().training.keep.of(0).value();
        const Handle end = user.panel("likelihoods").handles.back();
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", end.x, end.y),
                           user.pixelOf("likelihoods", 2, end.y));
        QVERIFY(user.settle());
        CHECK_NEAR(user.experiment().training.keep.of(0).value().high, 2, 0.03);
        CHECK_NEAR(user.scene().networks[0].trained->data->inputs.maxCoeff(), 1.95, 0.08);
        CHECK_CONTAINS(user.panel("posteriors").labels.front().text.c_str(), "No training data");
        user.document().undoStack().undo();
        QVERIFY(user.experiment().training.keep.of(0) == before);
    }

    void aChanceOfAWrongLabelIsTakenFromTheRightOne() {
        WindowDriver user;
        user.click("More settings of the training data");
        user.click("Label noise by class");
        user.named<QTableWidget>("Label noise matrix").item(1, 0)->setText("0.3");
        QCOMPARE(user.experiment().training.noiseByClass, (ClassMatrix{{1, 0}, {0.3, 0.7}}));
    }

    void theTemperatureFieldShowsWhatWasFitted() {
        WindowDriver user(example("overconfident", {"decision.fit_temperature=true"}));
        QVERIFY(user.finish());
        CHECK_BELOW(1.5, user.scene().networks[0].temperature());
        CHECK_NEAR(
            user.named<QLineEdit>("Temperature").text().toDouble() / user.scene().networks[0].temperature(),
            1, 0.006);
    }

    void wrappersFollowTheirMemberAndGoWithIt() {
        WindowDriver user(example("pair", {"training.samples=300", "networks=[{}]"}));
        user.choose("Recalibrated: Another network, repaired on held-out samples");
        user.choose("Ensemble: The mean of many networks like another");
        user.type("Samples", "200");
        QVERIFY(user.finish());
        const Scene fresh = finishedScene(user.experiment());
        for (const int i : {1, 2}) {
            QVERIFY(user.scene().networks[i].predictor()(toPoints({0.5})) ==
                    fresh.networks[i].predictor()(toPoints({0.5})));
        }
        user.document().edit({}, [](Experiment& whole) { removeNetwork(whole, 0); });
        QVERIFY(user.experiment().networks.empty());
    }
};

PLAB_SUITE(RepairToolsTest)

}  // namespace plab::testing

#include "repair_tools_test.moc"
