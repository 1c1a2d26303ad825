#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableWidget>

#include "core/io/text/files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/tables/table_preview.h"

namespace plab::testing {

/// Whatever the user made and has not saved marks the window, is in the recovery copy, and brings a question
/// before it goes.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

    static void expectGuarded(WindowDriver& user, const QString& made) {
        QVERIFY(user.window.isWindowModified());
        user.window.autosave().flush();
        CHECK_CONTAINS(recoveryCopies(), made);
        const Answerer cancels({"Cancel"});
        QVERIFY(!user.close());
        QCOMPARE(cancels.asked.size(), 1);
    }

    static void capture(WindowDriver& user, const QString& text) {
        onNextDialog([text](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText(text);
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        user.choose("Capture as a New Step…");
    }

    static void runShortSweep(WindowDriver& user) {
        user.choose("Sweeps");
        user.type("Sweep Repeats", "3");
        user.click("Run or cancel the sweep");
        QVERIFY(user.finish());
    }

    void saveAndReopen(WindowDriver& user) const {
        user.document().saveAs(files_.path("saved.plab"));
        user.choose("New");
        user.open(files_.path("saved.plab"));
        QVERIFY(user.finish());
        QVERIFY(!user.window.isWindowModified());
    }

    Scratch files_;

private slots:
    void cleanup() { forgetRecoveryCopies(); }

    /// An edit clears the message.
    void eachEditThatCannotBeKeptSaysSo() {
        const QString folder = recoveryFolder().path();
        WindowDriver user;
        QVERIFY(QDir().mkpath(folder) && QDir(folder).removeRecursively());
        writeFile(folder.toStdString(), "A file is in the folder's place.");
        const auto unblock = qScopeGuard([&folder] { QFile::remove(folder); });
        const QSignalSpy failures(&user.window.autosave(), &Autosave::failed);
        for (const int edits : {1, 2}) {
            user.document().edit({}, [](Experiment& experiment) { ++experiment.seed; });
            QVERIFY(!user.window.autosave().flush());
            QCOMPARE(failures.size(), edits);
        }
    }

    void workInALessonOutlivesMovingOn_data() {
        QTest::addColumn<QString>("made");
        QTest::addColumn<bool>("pagesDown");
        QTest::addColumn<bool>("isOwnFile");
        for (const char* made : {"edit", "title", "guess"}) {
            for (const int way : {0, 1, 2, 3}) {
                QTest::addRow("%s %d", made, way) << made << (way % 2 == 0) << (way > 1);
            }
        }
    }
    void workInALessonOutlivesMovingOn() {
        QFETCH(QString, made);
        QFETCH(bool, pagesDown);
        QFETCH(bool, isOwnFile);
        WindowDriver user;
        user.openExample("lesson-01-bayes-rule");
        if (made == "guess") {
            // In a lecture a guess is no work.
            DocumentContents homework = user.contents();
            homework.isHandout = true;
            user.document().reset(homework);
        }
        if (isOwnFile) {
            user.document().saveAs(files_.path("mine.plab"));
        }
        QVERIFY(user.finish());
        if (made == "edit") {
            user.document().edit({}, [](Experiment& experiment) { experiment.training.samples = 4321; });
        } else if (made == "title") {
            onNextDialog([](QWidget& dialog) {
                static_cast<QInputDialog&>(dialog).setTextValue("Week 4321");
                static_cast<QDialog&>(dialog).accept();
            });
            user.choose("Change Title…");
        } else {
            WindowDriver::drag(user.plots(), user.pixelOf("posteriors", -1, 0.1),
                               user.pixelOf("posteriors", 1, 0.9));
        }
        for (int presses = 0; presses < (pagesDown ? 3 : 2); ++presses) {
            user.choose(pagesDown ? "Next Step" : (presses == 0 ? "Explore Freely" : "Back to the Lesson"));
        }
        expectGuarded(user, made == "guess" ? R"("class": "Right")" : "4321");
    }

    void aSketchOutsideAnyStepIsWork() {
        WindowDriver user;
        user.openExample("lesson-01-bayes-rule");
        user.choose("Explore Freely");
        QVERIFY(user.finish());
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", -1, 0.1),
                           user.pixelOf("posteriors", 1, 0.9));
        expectGuarded(user, R"("class": "Right")");
    }

    void aStepThatIsCapturedWhilePlayingStandsAtTheEnd() {
        WindowDriver user;
        QVERIFY(user.session().playback().isPlaying());
        capture(user, "Early");
        QVERIFY(user.contents().lesson.steps.at(0).timeline == 100.0);
    }

    void aChangedProblemGoesWholeIntoEveryStep() {
        WindowDriver user;
        const auto move = [&user](int owner, double centre) {
            user.document().edit({}, [=](Experiment& whole) {
                ownProblem(whole).likelihoods[owner][0].shape = Gaussian{centre, 1};
            });
        };
        capture(user, "First");
        move(1, 2.5);
        capture(user, "Second");
        move(0, 0.7);
        user.choose("Use This Problem in Every Step");
        QVERIFY(user.contents().lesson.steps[0].setup.experiment.source == user.experiment().source);
    }

    void pagingMakesNothing() {
        WindowDriver user;
        user.openExample("lesson-01-bayes-rule");
        QVERIFY(user.finish());
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", -1, 0.1),
                           user.pixelOf("posteriors", 1, 0.9));
        user.document().edit({}, [](Experiment& experiment) { experiment.seed = 5; });
        saveAndReopen(user);
        for (const char* entry : {"Next Step", "Explore Freely", "Next Step", "Next Step", "Previous Step"}) {
            user.choose(entry);
            QVERIFY2(!user.window.isWindowModified(), entry);
        }
    }

    void anOfferedControlIsWorkOnlyInHomework() {
        WindowDriver user;
        user.openExample("lesson-01-bayes-rule");
        user.choose("Next Step");
        user.choose("Next Step");
        user.type("Right: Prior", "0.4321");
        user.choose("Next Step");
        QVERIFY(!user.window.isWindowModified());
        DocumentContents homework = user.contents();
        homework.isHandout = true;
        user.document().reset(homework);
        user.choose("Previous Step");
        user.type("Right: Prior", "0.1234");
        user.choose("Next Step");
        expectGuarded(user, "0.1234");
    }

    void openingARunKeepsStepsCapturedSince() {
        WindowDriver user;
        runShortSweep(user);
        capture(user, "Look at the dots");
        QVERIFY(user.finish());
        const Target target = user.panel("sweep").targets.front();
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, user.pixelOf("sweep", target.x, target.y));
        QCOMPARE(user.session().plot(), "overview");
        expectGuarded(user, "Look at the dots");
    }

    void aLessonOutlivesOtherColumnsAndFittedLikelihoods() {
        WindowDriver user(example("crabs"));
        capture(user, "Two inputs");
        user.choose("Explore Freely");
        onNextDialog([](QWidget& dialog) {
            chooseRole(dialog, 3, "left out");
            pressWhenReady(dialog, "&Use This Table");
        });
        user.choose("Columns and Reading…");
        expectGuarded(user, "Two inputs");
        capture(user, "One input");
        user.choose("Fit Likelihoods to This Data");
        expectGuarded(user, "One input");
        capture(user, "Fitted");
        saveAndReopen(user);
        user.session().goToStep(1);
        QVERIFY(tableOf(user.experiment()) && inputCount(user.experiment()) == 2);
        user.choose("Next Step");
        QVERIFY(tableOf(user.experiment()) && inputCount(user.experiment()) == 1);
        user.choose("Next Step");
        QVERIFY(!tableOf(user.experiment()));
    }

    void aValueStillBeingTypedIsSaved() {
        WindowDriver user;
        user.document().saveAs(files_.path("typed.plab"));
        auto& field = user.named<QLineEdit>("Samples");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "4321");
        user.press(Qt::Key_S, Qt::ControlModifier);
        CHECK_CONTAINS(contentsOf(files_.path("typed.plab")), "4321");

        auto& losses = user.named<QTableWidget>("Loss matrix");
        losses.setFocus();
        losses.setCurrentCell(0, 1);
        QTest::keyClicks(QApplication::focusWidget(), "8765");
        user.press(Qt::Key_S, Qt::ControlModifier);
        CHECK_CONTAINS(contentsOf(files_.path("typed.plab")), "8765");
    }

    void aValueStillBeingTypedIsAskedAboutOnClosing() {
        WindowDriver user;
        auto& field = user.named<QLineEdit>("Samples");
        field.setFocus();
        QTest::keyClicks(&field, "\b1");
        const Answerer cancels({"Cancel"});
        QVERIFY(!user.close());
    }

    void escapeAsksBeforeAStepsTextGoes() {
        WindowDriver user;
        const Answerer keeps({"Keep the Step"});
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Ten minutes of typing");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        user.choose("Capture as a New Step…");
        QCOMPARE(keeps.asked.size(), 1);
        user.window.autosave().flush();
        CHECK_CONTAINS(recoveryCopies(), "Ten minutes of typing");
    }

    void pinsAreSavedInDocumentsAndSteps() {
        WindowDriver user;
        QVERIFY(user.finish());
        user.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(user.window.isWindowModified());
        user.type("Samples", "100");
        QVERIFY(user.settle());
        const auto pinned = [&user] {
            std::vector<Curve> curves = user.panel("posteriors").curves;
            std::erase_if(curves, [](const Curve& curve) { return !curve.series.starts_with("Pinned"); });
            return curves.empty() ? std::vector<double>() : curves.front().ys;
        };
        const std::vector<double> before = pinned();
        QVERIFY(!before.empty());
        capture(user, "With a pin");
        user.choose("Unpin All");
        capture(user, "Without");
        saveAndReopen(user);
        user.session().goToStep(1);
        QVERIFY(user.finish());
        QCOMPARE(pinned(), before);
        user.choose("Next Step");
        QVERIFY(user.finish());
        QVERIFY(pinned().empty());
    }

    void sweepResultsAreSavedEvenAfterAnEdit() {
        WindowDriver user;
        runShortSweep(user);
        const std::vector<double> medians = user.panel("sweep").curves.back().ys;
        user.type("Class 1 component 1 mean", "-3");
        saveAndReopen(user);
        QCOMPARE(user.panel("sweep").curves.back().ys, medians);
    }
};

PLAB_SUITE(UnsavedWorkTest)

}  // namespace plab::testing

#include "unsaved_work_test.moc"
