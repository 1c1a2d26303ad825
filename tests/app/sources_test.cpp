#include <QTest>
#include <filesystem>

#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// An export never replaces a file that it was made from.
class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void exportRefusesToWriteOverWhatItReads() {
        const Scratch files;
        const std::string rows = sampledCsv("pair", 40);
        const QString table = files.put("d/scores.csv", rows);
        const QString test = files.put("test.csv", rows);
        const QString document = files.put("d/experiment.plab", "{}");
        files.link(table, "soft.csv");
        std::filesystem::create_hard_link(table.toStdString(), files.at("hard.csv"));
        for (const QStringList& arguments :
             QList<QStringList>{{table, "-o", table},
                                {table, "-o", files.path("d/../d/./scores.csv")},
                                {table, "-o", files.path("soft.csv")},
                                {files.path("hard.csv"), "-o", table},
                                {table, "--set", "table.test_file=" + test, "-o", test},
                                {table, "--all", "-o", files.path("d")},
                                {document, "--all", "-o", files.path("d")}}) {
            const Outcome outcome = runProgram(QStringList{"export"} + arguments);
            QVERIFY2(outcome.status == 2 && outcome.err.contains("reads"), qPrintable(arguments.join(' ')));
            QCOMPARE(contentsOf(table) + contentsOf(test) + contentsOf(document),
                     (rows + rows + "{}").c_str());
            QCOMPARE(QDir(files.path("d")).entryList(QDir::Files).size(), 2);
        }
    }

    void exportingEverythingKeepsALessonsSteps() {
        const Scratch files;
        const QString lesson = "lesson-01-bayes-rule";
        QCOMPARE(runProgram({"export", lesson, "--all", "--format", "csv", "-o", files.path("d")}).status, 0);
        const Outcome exported = runProgram({"run", files.path("d/experiment.plab"), "--step", "4"});
        QVERIFY2(exported.status == 0, qPrintable(exported.err));
        QCOMPARE(exported.out, runProgram({"run", lesson, "--step", "4"}).out);
    }
};

PLAB_SUITE(SourcesTest)

}  // namespace plab::testing

#include "sources_test.moc"
