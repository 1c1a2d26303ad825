#include <QApplication>
#include <QProcess>
#include <QTimer>

#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/window/recovery.h"

namespace plab::testing {

class RecoveryTest : public QObject {
    Q_OBJECT

    static qsizetype recoveryFiles() { return recoveryFolder().entryList({"*.plab"}).size(); }

private slots:
    void cleanup() { forgetRecoveryCopies(); }

    void workOfTwoKilledProgramsIsOfferedBack() {
        NEEDS_POSIX();  // To give another process the tests' recovery folder
        const Scratch files;
        saveDocument(exampleContents("pair"), files.at("mine.plab"));
        const QByteArray saved = contentsOf(files.path("mine.plab"));
        std::array<QProcess, 2> programs;
        programs[0].start(programPath(), {files.path("mine.plab"), "--set", "seed=71"});
        programs[1].start(programPath(), {"crabs", "--set", "seed=72"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 2, 60'000);
        QVERIFY(RecoveryFile::abandoned().empty());  // Their owners still run
        for (QProcess& program : programs) {
            program.kill();
            program.waitForFinished();
        }

        WindowDriver user;
        QTimer restorer;
        connect(&restorer, &QTimer::timeout, [] {
            if (QWidget* question = QApplication::activeModalWidget()) {
                pressWhenReady(*question, "&Restore");
            }
        });
        restorer.start(1);
        user.act([&] { offerRecovery(user.window, true); });
        restorer.stop();
        std::map<std::uint32_t, QString> restored;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget)) {
                const Document& document = window->session().document();
                QVERIFY(document.isModified());
                restored[document.experiment().seed] = document.path();
                if (window != &user.window) {
                    window->autosave().finish();
                    window->deleteLater();
                }
            }
        }
        QVERIFY((restored == std::map<std::uint32_t, QString>{{71, files.path("mine.plab")}, {72, ""}}));
        QCOMPARE(contentsOf(files.path("mine.plab")), saved);
        QCOMPARE(recoveryFiles(), 1);  // That of the window that is still open
    }

    void savedOrDiscardedWorkLeavesNothing() {
        const Scratch files;
        WindowDriver user;
        user.type("Samples", "77");
        QTRY_COMPARE(recoveryFiles(), 1);
        user.document().saveAs(files.path("a.plab"));
        QCOMPARE(recoveryFiles(), 0);
        user.type("Samples", "78");
        QTRY_COMPARE(recoveryFiles(), 1);
        onNextDialog([](QWidget& question) { pressWhenReady(question, "&Don't Save"); });
        QVERIFY(user.close());
        QCOMPARE(recoveryFiles(), 0);
    }

    /// A cap on the size of files acts as a full disk if its signal is ignored, and otherwise kills in
    /// mid-write.
    void aFailedOrKilledWriteLeavesTheOldFile() {
        NEEDS_POSIX();
        const Scratch files;
        const QString path = files.put("a.svg", "old");
        const Outcome full =
            runInShell(R"(trap "" XFSZ; ulimit -f 4; exec "$0" export pair -o "$1")", {path});
        QCOMPARE(full.status, 1);
        CHECK_CONTAINS(full.err, "the disk is full");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(runInShell(R"(ulimit -c 0; ulimit -f 4; exec "$0" export pair -o "$1")", {path}).status, -1);
        QCOMPARE(contentsOf(path), "old");
    }
};

PLAB_SUITE(RecoveryTest)

}  // namespace plab::testing

#include "recovery_test.moc"
