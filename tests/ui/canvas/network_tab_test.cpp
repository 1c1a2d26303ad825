#include "core/io/reports/weights.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/canvas/under_pointer.h"

namespace plab::testing {

class NetworkTabTest : public QObject {
    Q_OBJECT

private slots:
    void aClickLightsANodeAndADragMovesTheProbe() {
        WindowDriver user(example("pair", {"training.samples=300", "networks.MLP.hidden=5"}));
        user.press(Qt::Key_7, Qt::ControlModifier);
        QVERIFY(user.finish());
        const Inset third = *std::ranges::find(user.panel("network").insets, 3, &Inset::node);
        const QPoint onThird = user.pixelOf("network", third.x.at(0.5), third.y.at(0.5));
        CHECK_CONTAINS(descriptionAt(onThird, user.panel("network"), user.plots().frames()[0]).c_str(),
                       "to Right");
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, onThird);
        QVERIFY(user.settle());
        const Curve& lit = user.panel("contributions").curves.back();
        QVERIFY(lit.series == "term 3" && lit.stroke.width > 3);

        WindowDriver::drag(user.plots(), user.pixelOf("contributions", 0, 0),
                           user.pixelOf("contributions", -2, 0));
        QVERIFY(user.settle());
        const double x = user.contents().view.probe.at(0);
        CHECK_NEAR(x, -2, 0.06);
        QCOMPARE(user.panel("network").insets.back().panel.dots[0].ys[0],
                 user.scene().networks[0].predictor()(toPoints({x}))(1));
        QVERIFY(!user.window.isWindowModified());
        QVERIFY(parseDocument(documentText(user.contents())).view == user.contents().view);
    }

    void theWeightsAreExportedAsTheyStandOnTheTimeline() {
        const Scratch files;
        WindowDriver user;
        user.session().playback().seek(50);
        QVERIFY(user.settle());
        onNextDialog([&files](QWidget& dialog) { typePath(dialog, files.path("w.json")); });
        user.choose("Export the Weights…");
        QCOMPARE(contentsOf(files.path("w.json")).toStdString(),
                 weightsJson(finishedScene(user.experiment(), false, neverCancel, 50), 0));
    }
};

PLAB_SUITE(NetworkTabTest)

}  // namespace plab::testing

#include "network_tab_test.moc"
