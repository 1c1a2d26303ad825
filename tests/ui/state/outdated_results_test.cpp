#include <QComboBox>

#include "core/base/text.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/tables/table_preview.h"

namespace plab::testing {

/// What is on screen belongs to the experiment on screen, or says that it does not.
class OutdatedResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aTablesDrawsAreNotDrawnAgainstFittedLikelihoods() {
        WindowDriver user(example("crabs", {"table.inputs=[4]", "draws.count=10"}));
        QVERIFY(user.finish());
        QVERIFY(user.scene().spread);
        // So long that the new draws cannot arrive first.
        user.document().edit({}, [](Experiment& experiment) {
            auto& options = std::get<MlpOptions>(experiment.networks[0].options);
            options.optimizer = Optimizer::Backprop;
            options.minPresentations = 2'000'000'000;
        });
        user.choose("Fit Likelihoods to This Data");
        QTRY_VERIFY_WITH_TIMEOUT(!tableOf(user.scene().experiment), 60'000);
        QVERIFY(user.panel("spread").curves.empty() && user.panel("posteriors").bands.empty());
    }

    void undoTakesBackAPlottedInputWithItsColumn() {
        WindowDriver user(example("crabs"));
        onNextDialog([](QWidget& dialog) {
            chooseRole(dialog, 6, "input");
            pressWhenReady(dialog, "&Use This Table");
        });
        user.click("Columns…");
        for (const char* axis : {"Input across", "Input up"}) {
            QTest::keyClick(&user.named<QComboBox>(axis), Qt::Key_End);
        }
        user.document().undoStack().undo();
        QVERIFY(user.finish());
        QCOMPARE(inputCount(user.experiment()), 2);
        QCOMPARE(user.message(), "");
        QVERIFY(user.panel("likelihoods").x.title != user.panel("likelihoods").y.title);
    }

    void anOldSweepIsDimmedAndItsPictureReopensAsWhatItShows() {
        const Scratch files;
        WindowDriver user(example(
            "pair", {R"(sweep.vary=[{"path": "training.samples", "values": [50, 90]}])", "sweep.repeats=2"}));
        user.choose("Sweeps");
        QVERIFY(user.finish());
        const Curve fresh = user.panel("sweep").curves.at(1);
        user.type("Class 1 component 1 mean", "-3");
        QVERIFY(user.settle());
        onNextDialog([&files](QWidget& dialog) {
            onNextDialog([&files](QWidget& chooser) { typePath(chooser, files.path("sweep.png")); });
            pressWhenReady(dialog, "&Save…");
        });
        user.click("Export…");
        QCOMPARE(runProgram({"export", files.path("sweep.png"), "-o", files.path("sweep.csv")}).status, 0);
        CHECK_CONTAINS(contentsOf(files.path("sweep.csv")), exactText(fresh.ys.back()).c_str());
        CHECK_BELOW(user.panel("sweep").curves.at(1).stroke.ink.opacity, fresh.stroke.ink.opacity / 2);
    }
};

PLAB_SUITE(OutdatedResultsTest)

}  // namespace plab::testing

#include "outdated_results_test.moc"
