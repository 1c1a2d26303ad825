#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSlider>
#include <QTemporaryDir>

#include "core/io/text/files.h"
#include "core/networks/timeline.h"
#include "tests/support/gated_trainer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

class WindowTest : public QObject {
    Q_OBJECT

private:
    static void drop(QWidget& window, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
    }

private slots:
    void itOpensPlayingAndSpacePauses() {
        WindowDriver user;
        Playback& playback = user.session().playback();
        user.document().reset(exampleContents("pair"));
        QVERIFY(playback.isPlaying());
        QTRY_VERIFY(playback.tick() > 0);
        // At no speed it plays for ever, however slow the machine.
        playback.setSpeed(0);
        playback.seek(10);
        playback.play();
        user.press(Qt::Key_Space);
        QVERIFY(!playback.isPlaying());
        const int paused = playback.tick();
        user.press(Qt::Key_Period);
        QVERIFY(user.settle());
        QVERIFY(playback.tick() > paused);
        QCOMPARE(user.scene().networks[0].trained->tick, playback.tick());
        user.press(Qt::Key_Space);
        QVERIFY(playback.isPlaying());
    }

    void theTimelineScrubsBothWays() {
        WindowDriver user;
        auto& timeline = user.named<QSlider>("Timeline");
        WindowDriver::drag(timeline, {timeline.width() / 2, 8}, {timeline.width(), 8});
        QVERIFY(user.settle());
        QCOMPARE(user.scene().networks[0].trained->snapshot.status, Status::Finished);
        WindowDriver::drag(timeline, {timeline.width() / 2, 8}, {0, 8});
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "0 of 80,000 updates");
    }

    void anEditDuringTrainingShowsAtOnce() {
        Gate gate;
        gate.isOpen = false;
        WindowDriver user(example("pair"), gate.factory());
        QTRY_COMPARE(gate.waiting, 3);
        user.type("Class 1 component 1 mean", "-3");
        QTRY_VERIFY(user.named<ScoreTable>("Scores").asText().contains("2.3%"));
        QTRY_COMPARE(gate.cancelled, 3);
        gate.isOpen = true;
        QVERIFY(user.finish());
        QVERIFY(user.scene().networks[0].trained->spec == trainingSpec(user.experiment(), 0));
    }

    void closingDuringTrainingStopsIt() {
        Gate gate;
        gate.isOpen = false;
        {
            WindowDriver user(example("pair"), gate.factory());
            QTRY_COMPARE(gate.waiting, 3);
            QVERIFY(user.close());
        }
        QCOMPARE(gate.cancelled, 3);
    }

    void anExceptionFromAnActionBecomesAMessage() {
        WindowDriver user;
        user.type("Samples", "4321");
        user.window.addAction("Fail", Qt::Key_F9, [] { throw std::out_of_range("on purpose"); });
        user.press(Qt::Key_F9);
        QTRY_VERIFY(user.message().contains("on purpose"));
        QVERIFY(user.finish());
        QCOMPARE(user.scene().experiment.training.samples, 4321);
    }

    void cardsOfALargeDocumentAreMadeAsTheyAreShown() {
        const std::vector<Component> mixture(limits::components, {Gaussian{}});
        Experiment large = experimentOf(std::vector(limits::classes, mixture));
        large.networks.clear();
        WindowDriver user(large);
        CHECK_BELOW(user.window.findChildren<QLineEdit*>().size(),
                    limits::classes * limits::components / 4.0);
        user.session().selection().choose({Selection::Kind::Class, 31});
        QCOMPARE(user.named<QLineEdit>("Class 32 name").text(), "C31");
    }

    void divergenceIsExplainedInPlace() {
        WindowDriver user;
        user.type("Network 1 Step size", "1e9");
        QVERIFY(user.finish());
        const QString table = user.named<ScoreTable>("Scores").asText();
        CHECK_CONTAINS(table, "diverged after 100 updates");
        QVERIFY(!table.contains("nan", Qt::CaseInsensitive));
        CHECK_CONTAINS(user.panel("posteriors").labels.back().text.c_str(), "MLP diverged after");
    }

    void unsavedChangesAreAskedAboutAndSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.plab");
        WindowDriver user;
        user.click("New data");
        onNextDialog([](QWidget& box) { pressWhenReady(box, "Cancel"); });
        QVERIFY(!user.close());
        onNextDialog([&](QWidget& box) {
            onNextDialog([&](QWidget& dialog) { typePath(dialog, folder.filePath("mine")); });
            pressWhenReady(box, "&Save");
        });
        QVERIFY(user.close());
        QVERIFY(loadDocument(path.toStdString()) == user.contents());
    }

    void aDroppedDocumentOpensAndABadOneDoesNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("dropped.plab");
        WindowDriver user;
        saveDocument(exampleContents("rare-class"), path.toStdString());
        drop(user.window, path);
        QTRY_VERIFY(user.experiment() == example("rare-class"));

        writeFile(path.toStdString(), R"({"format": "posteriorlab", "version": 1, "clases": []})");
        QString complaint;
        onNextDialog([&](QWidget& box) {
            complaint = qobject_cast<QMessageBox*>(&box)->text();
            box.close();
        });
        drop(user.window, path);
        QTRY_VERIFY(complaint.contains("clases"));
        QVERIFY(user.experiment() == example("rare-class"));
    }

    void itFitsASmallScreenAndEveryControlHasAName() {
        WindowDriver user(example("paper-two-class"));
        QVERIFY(user.finish());
        QCOMPARE(user.window.size(), QSize(1280, 690));
        for (const QWidget* widget : user.window.centralWidget()->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr) {
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
                QVERIFY2(widget->geometry().right() < widget->parentWidget()->width(),
                         qPrintable(widget->accessibleName()));
            }
        }
    }
};

PLAB_SUITE(WindowTest)

}  // namespace plab::testing

#include "window_test.moc"
