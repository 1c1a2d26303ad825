#include <QTest>
#include <cerrno>

#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace {
int errorOfSync = 0;
}

/// Takes the place of the C library's for the whole test program, which has no need of durable files.
extern "C" int fsync(int /*fd*/) {
    errno = errorOfSync;
    return errorOfSync == 0 ? 0 : -1;
}

namespace plab::testing {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { errorOfSync = 0; }

    /// As a network folder does.
    void aQuotaReportedAtSyncLeavesTheOldFile() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not call fsync");
#else
        const Scratch files;
        const QString path = files.put("a.plab", "old");
        errorOfSync = EDQUOT;
        CHECK_CONTAINS(errorFrom<FileError>([&] { writeFile(path.toStdString(), "new"); }), "quota");
        QCOMPARE(contentsOf(path), "old");
#endif
    }

    void aFolderThatCannotSyncIsStillWrittenTo() {
        const Scratch files;
        errorOfSync = EINVAL;
        QCOMPARE(contentsOf(files.put("a.plab", "new")), "new");
    }
};

PLAB_SUITE(FilesTest)

}  // namespace plab::testing

#include "files_test.moc"
