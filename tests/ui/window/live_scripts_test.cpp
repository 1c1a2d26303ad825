#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>

#include "core/plots/probe.h"
#include "core/plots/tabs.h"
#include "tests/support/scripts.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/window/recovery.h"

namespace plab::testing {

class LiveScriptsTest : public QObject {
    Q_OBJECT

    static void drop(WindowDriver& user, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QDropEvent event({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &event);
        QTRY_VERIFY(hasScript(user.experiment()));
    }
    static Experiment small(const std::string& name) {
        return example(name, {"training.samples=300", "networks=[{'name': 'Line', 'kind': 'linear'}]"});
    }
    static Status statusOfOwn(WindowDriver& user) {
        return user.scene().networks.at(1).trained->snapshot.statusNow();
    }
    static double distanceOfOwn(WindowDriver& user) {
        return valueOf(user.session().view()->scores.networks.at(1).posteriorRms);
    }
    static void moveClass(WindowDriver& user, double prior) {
        user.document().edit({}, [prior](Experiment& whole) { whole.classes[0].prior = prior; });
    }

private slots:
    void initTestCase() { NEEDS_INTERPRETERS(); }
    void cleanup() {
        forgetScripts();
        forgetRecoveryCopies();
    }

    void aPinOutlastsAnEditOfItsScript() {
        const Scratch files;
        WindowDriver user(small("pair"));
        drop(user, files.put("own.py", logisticScript));
        QVERIFY(user.finish());
        const double before = distanceOfOwn(user);
        user.session().pin();
        files.put("own.py", scriptWith("pass"));
        user.session().scripts().look();
        QVERIFY(user.finish());
        CHECK_BELOW(before + 0.1, distanceOfOwn(user));
        QCOMPARE(valueOf(user.session().view()->pins.at(0)->networks.at(1).scores.posteriorRms), before);
        user.document().saveAs(files.path("d.plab"));
        const Pin saved = loadDocument(files.at("d.plab")).pins.at(0);
        QCOMPARE(ScriptFile::read(scriptOf(saved.experiment.networks.at(1))->file).text, logisticScript);
    }

    void everyTabShowsItsVeryAnswers_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"pair", "moons", "waveform", "crabs"}) {
            QTest::newRow(name) << name;
        }
    }
    void everyTabShowsItsVeryAnswers() {
        QFETCH(QString, name);
        const Scratch files;
        WindowDriver user(small(name.toStdString()));
        drop(user, files.put("own.py", logisticScript));
        user.session().setView(&ViewSettings::network, "own");
        user.document().edit({}, [](Experiment& whole) {
            whole.decision.fitTemperature = true;
            whole.draws.count = 2;
        });
        for (const TabInfo& tab : tabList()) {
            if (tab.has(TabControl::Sweep)) {
                continue;
            }
            user.session().setPlot(tab.plot);
            QVERIFY(user.finish());
            const View& view = *user.session().view();
            QVERIFY2(!view.awaitsAnswers && view.scene.networks[1].hasOutputs(), tab.plot.c_str());
            QCOMPARE(user.message(), "");
        }
        const Scene fresh = finishedScene(user.experiment());
        QCOMPARE(valueOf(user.session().view()->scores.networks[1].logLoss),
                 valueOf(networkScores(fresh, 1, TrainingSetScores::Skip).logLoss));
    }

    void itsParametersHaveFieldsAndASaveTrainsItAgain() {
        const Scratch files;
        WindowDriver user(small("pair"));
        drop(user, files.put("own.py", logisticScript));
        QVERIFY(user.finish());
        const double good = distanceOfOwn(user);
        CHECK_BELOW(good, 0.05);
        QVERIFY(user.named<QAbstractButton>("Network 2 intercept").isChecked());
        user.type("Network 2 strength", "0.001");
        user.type("Network 2 solver", "liblinear");
        QVERIFY(user.finish());
        CHECK_BELOW(0.2, distanceOfOwn(user));
        QVERIFY(parseDocument(textOf(user.experiment())).experiment == user.experiment());
        user.document().undoStack().undo();
        user.document().undoStack().undo();
        QVERIFY(user.finish());
        QCOMPARE(distanceOfOwn(user), good);

        files.put("own.py", scriptWith("print('about to fail'); 1 / 0"));
        QTRY_VERIFY_WITH_TIMEOUT(statusOfOwn(user) == Status::Failed, 60'000);
        CHECK_CONTAINS(user.named<QLabel>("Problem of network 2").text(), "at line 4: ZeroDivisionError");
        QString printed;
        onNextDialog([&printed](QWidget& dialog) {
            printed = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.close();
        });
        user.click("What network 2 printed");
        CHECK_CONTAINS(printed, "about to fail");
    }

    void oneClickGivesItsLearningCurveAndAnEditRenewsThat() {
        const Scratch files;
        WindowDriver user(small("pair"));
        drop(user, files.put("own.py", scriptWith("pass")));
        user.document().edit({}, [](Experiment& whole) { whole.sweep.repeats = 1; });
        user.click("Learning curve of network 2");
        const auto lastDistance = [&user] {
            const SweepResultsPtr& results = user.session().sweep().results();
            return user.session().isSettled() && results
                       ? valueOf(results->runs.back()->networks.back().scores.posteriorRms)
                       : 1;
        };
        QVERIFY(user.finish());
        CHECK_BELOW(0.3, lastDistance());
        const SweepResultsPtr finished = user.session().sweep().results();
        user.click("Run or stop the script of network 2");
        QCOMPARE(user.session().sweep().results(), finished);
        files.put("own.py", logisticScript);
        QTRY_VERIFY_WITH_TIMEOUT(lastDistance() < 0.01, 120'000);
    }

    void anEndlessScriptHoldsNothingUpAndStopEndsIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("in its fit") << QString::fromStdString(endlessScript());
        QTest::newRow("in its answers") << QString::fromStdString(scriptWith(
            "pass", "open('new', 'w').write(str(os.getpid())); os.rename('new', 'pid'); sum(iter(int, 1))"));
    }
    void anEndlessScriptHoldsNothingUpAndStopEndsIt() {
        QFETCH(QString, text);
        const Scratch files;
        WindowDriver user(small("pair"));
        user.session().playback().seek(lastTick);
        drop(user, files.put("own.py", text.toStdString()));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(files.path("pid")), 60'000);
        moveClass(user, 3);
        user.document().edit({}, [](Experiment& whole) { whole.draws.count = 5; });
        QTRY_VERIFY_WITH_TIMEOUT(user.scene().experiment == user.experiment() &&
                                     user.session().view()->scores.networks[0].variance.has_value(),
                                 60'000);
        user.click("Run or stop the script of network 2");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.named<QLabel>("Problem of network 2").text(), "was stopped");
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(contentsOf(files.path("pid"))), 60'000);
        files.put("own.py", logisticScript);
        QTRY_VERIFY_WITH_TIMEOUT(
            distanceOfOwn(user) < 0.1 && user.session().view()->scores.networks[1].variance.has_value(),
            60'000);
    }

    void aFittedScriptThatHangsHoldsUpNeitherADragNorThePointer() {
        const Scratch files;
        WindowDriver user(small("moons"));
        drop(user, files.put("own.py", scriptWith("pass", "os.path.exists('hang') and sum(iter(int, 1))")));
        QVERIFY(user.finish());
        files.put("hang", "");
        QCOMPARE(probeAt(*user.session().view(), Eigen::Vector2d(0.123, 0.456)).rows.back().cells.back(),
                 "0.500");
        user.document().beginGesture();
        for (const double prior : {1.1, 1.2, 1.3}) {
            moveClass(user, prior);
            QTRY_VERIFY_WITH_TIMEOUT(user.scene().experiment == user.experiment(), 60'000);
            QVERIFY(user.scene().networks[1].trained);
        }
    }

    void aDocumentsScriptIsPausedUntilItIsChosen() {
        const Scratch files;
        files.put("own.py", telltaleScript());
        const QString document = files.put(
            "d.plab",
            R"({"training": {"samples": 50}, "networks": [{"kind": "linear"}, {"kind": "script", "file": "own.py"}]})");
        const Answerer answers({"Restore", "OK"});
        WindowDriver user;
        user.open(document);
        user.session().pin();
        QVERIFY(user.finish());
        QVERIFY(statusOfOwn(user) == Status::Untrusted);
        // Pasting is no way to choose it.
        auto* copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(files.path("own.py"))});
        QGuiApplication::clipboard()->setMimeData(copied);
        user.choose("Paste a Table");
        QTRY_COMPARE(answers.asked.size(), 1);
        user.choose("Copy Plots");
        user.choose("Sweeps");
        QVERIFY(user.finish());
        user.choose("Posteriors");
        QString shown;
        onNextDialog([&shown](QWidget& dialog) {
            shown = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.close();
        });
        user.click("View the script");
        QCOMPARE(shown.toStdString(), telltaleScript());
        // An edit of a script that is not trusted gains it nothing, and nor does recovering its document.
        files.put("own.py", telltaleScript() + "# More");
        user.session().scripts().look();
        RecoveryFile().write(user.contents(), {});
        user.act([&] { offerRecovery(user.window, true); });
        QVERIFY(answers.asked.size() == 2 && user.finish());
        QVERIFY(!QFile::exists(files.path("ran")));

        user.click("Run the script");
        QVERIFY(user.finish());
        QVERIFY(statusOfOwn(user) == Status::Finished && QFile::remove(files.path("ran")));
    }

    void trustIsRememberedByPathAndContents() {
        const Scratch files;
        const QString script = files.put("own.py", telltaleScript());
        Experiment experiment;
        {
            WindowDriver user(small("pair"));
            drop(user, script);
            experiment = user.experiment();
        }
        const auto statusAtNextStart = [](const Experiment& opened) {
            ScriptHost::ofProgram().reset();
            WindowDriver user(opened);
            return user.finish() ? statusOfOwn(user) : Status::Training;
        };
        QVERIFY(statusAtNextStart(experiment) == Status::Finished);
        Experiment elsewhere = experiment;
        scriptOf(elsewhere.networks[1])->file = files.put("copy.py", telltaleScript()).toStdString();
        QVERIFY(statusAtNextStart(elsewhere) == Status::Untrusted);
        files.put("own.py", telltaleScript() + "# Someone else's");
        QVERIFY(statusAtNextStart(experiment) == Status::Untrusted);
    }

    void aTemplateIsSavedAndRuns() {
        const Scratch files;
        WindowDriver user(small("pair"));
        onNextDialog([&files](QWidget& dialog) { typePath(dialog, files.path("mine")); });
        user.choose("A Forest in R…");
        QVERIFY(user.finish());
        QCOMPARE(contentsOf(files.path("mine.R")), contentsOf(":/scripts/templates/forest.R"));
        CHECK_BELOW(distanceOfOwn(user), 0.25);
        QCOMPARE(user.named<QLineEdit>("Network 2 leaf").text(), "10");
    }

    void theDialogSaysWhetherAnInterpreterWorks() {
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            const auto says = [&dialog](const QString& text) {
                return std::ranges::any_of(dialog.findChildren<QLabel*>(),
                                           [&](const QLabel* label) { return label->text().contains(text); });
            };
            QTRY_VERIFY_WITH_TIMEOUT(says("It works: Python 3") && says("It works: R 4"), 60'000);
            QLineEdit* field = dialog.findChildren<QLineEdit*>().back();
            field->setText("/no/Rscript");
            emit field->editingFinished();
            QTRY_VERIFY_WITH_TIMEOUT(says("/no/Rscript was not found"), 60'000);
            static_cast<QDialog&>(dialog).accept();
        });
        user.choose("Choose the Interpreters…");
        QCOMPARE(ScriptHost::ofProgram().interpreterFor(Language::R).program, "/no/Rscript");
        QSettings().remove("rscript");
    }
};

PLAB_SUITE(LiveScriptsTest)

}  // namespace plab::testing

#include "live_scripts_test.moc"
