#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/window/recovery.h"

namespace plab::testing {

/// The window harms no file, and no text, that belongs to someone else.
class OtherFilesTest : public QObject {
    Q_OBJECT

    static void saveAs(const WindowDriver& user, const QString& path) {
        onNextDialog([path](QWidget& chooser) { typePath(chooser, path); });
        user.choose("Save As…");
    }

private slots:
    void cleanup() { forgetRecoveryCopies(); }

    void saveAsRefusesTheOpenTableOrPicture() {
        const Scratch files;
        const QString table = files.put("t.csv", sampledCsv("pair", 40));
        const QString document = files.put("d.plab", R"({"table": {"file": "t.csv"}})");
        QCOMPARE(runProgram({"export", "pair", "-o", files.path("p.png")}).status, 0);
        files.link(table, "link.plab");
        for (const auto& [opened, target] : {std::pair(document, table),
                                             {document, files.path("link.plab")},
                                             {files.path("p.png"), files.path("p.png")}}) {
            const QByteArray before = contentsOf(target);
            WindowDriver user;
            user.open(opened);
            const Answerer insists({"Replace", "OK"});
            saveAs(user, target);
            QCOMPARE(contentsOf(target), before);
            CHECK_CONTAINS(insists.asked.back(), "reads");
        }
    }

    void aSaveBeforeOpeningSparesTheTableOfWhatOpens() {
        const Scratch files;
        const QString table = files.put("t.csv", sampledCsv("pair", 40));
        const QByteArray before = contentsOf(table);
        WindowDriver user;
        user.type("Samples", "33");
        const Answerer insists({"Save", "Replace", "OK"});
        QTimer namer;
        connect(&namer, &QTimer::timeout, [&table] {
            if (QWidget* open = QApplication::activeModalWidget(); open && open->inherits("QFileDialog")) {
                typePath(*open, table);
            }
        });
        namer.start(1);
        user.open(files.put("d.plab", R"({"table": {"file": "t.csv"}})"));
        QCOMPARE(contentsOf(table), before);
        CHECK_CONTAINS(insists.asked.back(), "reads");
        QCOMPARE(user.experiment().training.samples, 33);
    }

    void aDocumentFromTheSystemNeverGoesToAClosedWindow() {
        const Scratch files;
        WindowDriver user;
        user.window.openHandedOver(files.put("a.plab", R"({"seed": 11})"));
        QCOMPARE(user.experiment().seed, 11U);
        user.close();
        user.window.openHandedOver(files.put("b.plab", R"({"seed": 22})"));
        QCOMPARE(user.experiment().seed, 11U);
        const QWidgetList open = QApplication::topLevelWidgets();
        const auto other = std::ranges::find_if(
            open, [](const QWidget* widget) { return widget->windowTitle().startsWith("b.plab"); });
        QVERIFY(other != open.end());
        const std::unique_ptr<QWidget> owned(*other);
        QVERIFY(owned->isVisible());
    }

    void aFileThatChangedOnDiskIsAskedAbout_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("inFile");
        QTest::addColumn<int>("inWindow");
        QTest::newRow("reload") << "Reload" << 22 << 22;
        QTest::newRow("overwrite") << "Overwrite" << 33 << 33;
        QTest::newRow("copy") << "Save a Copy…" << 22 << 33;
        QTest::newRow("cancel") << "Cancel" << 22 << 33;
    }
    void aFileThatChangedOnDiskIsAskedAbout() {
        QFETCH(QString, answer);
        const Scratch files;
        WindowDriver user;
        user.open(files.put("d.plab", R"({"training": {"samples": 11}})"));
        user.type("Samples", "33");
        files.put("d.plab", R"({"training": {"samples": 22}})");
        const Answerer answers({answer});
        QTimer namer;
        connect(&namer, &QTimer::timeout, [&files] {
            if (QWidget* open = QApplication::activeModalWidget(); open && open->inherits("QFileDialog")) {
                typePath(*open, files.path("copy.plab"));
            }
        });
        namer.start(1);
        user.choose("Save");
        const auto samplesIn = [&files](const char* name) {
            return static_cast<int>(runProgram({"sample", files.path(name)}).lines().size()) - 1;
        };
        QTEST(samplesIn("d.plab"), "inFile");
        QTEST(user.experiment().training.samples, "inWindow");
        QCOMPARE(samplesIn("copy.plab"), answer.contains("Copy") ? 33 : -1);
    }

    void aFileThatChangedSinceTheCrashIsAskedAbout() {
        NEEDS_POSIX();  // To give another process the tests' recovery folder
        const Scratch files;
        QProcess program;
        program.start(programPath(), {files.put("d.plab", "{}"), "--set", "seed=71"});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryCopies().isEmpty(), 60'000);
        program.kill();
        program.waitForFinished();
        files.put("d.plab", R"({"seed": 5})");
        WindowDriver user;
        const Answerer answers({"Restore", "Cancel"});
        user.act([&] { offerRecovery(user.window, true); });
        user.choose("Save");
        QCOMPARE(contentsOf(files.path("d.plab")), R"({"seed": 5})");
    }

    void workFromAnotherMachineIsOffered_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("another host") << QByteArray("4242\nposteriorlab\nlab-7\n0123\n4567\n");
        QTest::newRow("empty") << QByteArray();
    }
    void workFromAnotherMachineIsOffered() {
        QFETCH(QByteArray, lock);
        QDir().mkpath(recoveryFolder().path());
        writeFile(recoveryFolder().filePath("a.plab").toStdString(), R"({"seed": 71})");
        writeFile(recoveryFolder().filePath("a.lock").toStdString(), lock.toStdString());
        WindowDriver user;
        const Answerer answers({"Restore"});
        user.act([&] { offerRecovery(user.window, true); });
        QCOMPARE(user.experiment().seed, 71U);
    }

    void aWindowThatEndsWithoutClosingLeavesItsRecoveryCopy() {
        {
            WindowDriver user;
            user.type("Samples", "4321");
            user.window.autosave().flush();
        }
        CHECK_CONTAINS(recoveryCopies(), "4321");
    }

    void droppedTextIsCopiedAndNeverMoved() {
        WindowDriver user;
        QMimeData data;
        data.setText(QString::fromStdString(sampledCsv("pair", 10)));
        const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter({500, 300}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&user.window, &enter);
        QDropEvent release({500, 300}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(release.proposedAction(), Qt::MoveAction);
        QApplication::sendEvent(&user.window, &release);
        QCOMPARE(enter.dropAction(), Qt::CopyAction);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

    /// Tabs, quotes and line ends double in length inside a document.
    void theLargestPastedTableIsSavedAndRecovered() {
        const Scratch files;
        const QString rows = "1\t\"a\"\r\n2\t\"b\"\r\n";
        WindowDriver user;
        QGuiApplication::clipboard()->setText(rows.repeated(limits::embeddedBytes / rows.size()));
        onNextDialog([](QWidget& dialog) { pressWhenReady(dialog, "&Use This Table"); });
        user.choose("Paste a Table");
        QTRY_VERIFY_WITH_TIMEOUT((tableOf(user.experiment()) != nullptr), 120'000);
        QVERIFY(user.window.autosave().flush());
        QFile::copy(recoveryFolder().entryInfoList({"*.plab"}).value(0).filePath(), files.path("copy.plab"));
        user.document().saveAs(files.path("saved.plab"));
        for (const char* name : {"copy.plab", "saved.plab"}) {
            const Outcome read = runProgram({"sample", files.path(name), "--set", "training.samples=4"});
            QVERIFY2(read.lines().size() == 5, qPrintable(read.err));
        }
    }
};

PLAB_SUITE(OtherFilesTest)

}  // namespace plab::testing

#include "other_files_test.moc"
