#include <QRegularExpression>

#include "core/base/text.h"
#include "core/io/documents/pictures.h"
#include "core/io/text/json.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class OwnModelTest : public QObject {
    Q_OBJECT

    /// The lines of a perfect model's file, with its inputs in so many digits.
    static QStringList perfectAnswer(const std::string& name, int digits = 17) {
        const Experiment experiment = example(name);
        const QStringList points = runProgram({"points", QString::fromStdString(name)}).lines();
        const TruthPtr truth = truthOf(experiment);
        QStringList lines{points[0] + QString::fromStdString("," + joined(namesOf(experiment.classes), ","))};
        for (Index n = 0; n + 1 < points.size(); ++n) {
            QStringList cells;
            for (const QString& input : points[n + 1].split(',')) {
                cells.append(QString::number(input.toDouble(), 'g', digits));
            }
            for (const double posterior : truth->points().targets.col(n)) {
                cells.append(QString::number(posterior, 'g', 17));
            }
            lines.append(cells.join(','));
        }
        return lines;
    }

    Outcome run(const QString& name, const QStringList& more = {}) const {
        const Json networks =
            Json::array({{{"name", "Mine"}, {"kind", "given"}, {"file", files_.at("forest.csv")}}});
        return runProgram(QStringList{"run", name, "--json", "--set",
                                      QString::fromStdString("networks=" + networks.dump())} +
                          more);
    }

    void put(const QStringList& lines) const { files_.put("forest.csv", lines.join('\n').toStdString()); }

    static Json networkIn(const Outcome& outcome) {
        return parseJson(outcome.out.toStdString())["networks"][0];
    }

    Scratch files_;

private slots:
    void aPerfectModelScoresAsBayesDoes() {
        for (const char* name : {"pair", "moons", "led", "waveform"}) {
            put(perfectAnswer(name, 6));
            const Outcome outcome = run(name);
            QCOMPARE(outcome.status, 0);
            const Json result = parseJson(outcome.out.toStdString());
            CHECK_NEAR(result["networks"][0]["posterior_rms"], 0, 1e-12);
            CHECK_NEAR(result["networks"][0]["error"], result["bayes"]["error"], 5e-4);
            QCOMPARE(result["networks"][0]["standard_errors"].is_null(), QString(name) != "waveform");
            CHECK_NEAR(networkIn(run(name, {"--set", "decision.fit_temperature=true"}))["temperature"], 1,
                       0.1);
        }
    }

    void aFileAsOtherProgramsSaveItIsTheSame() {
        QStringList lines = perfectAnswer("pair");
        put(lines);
        const Json clean = networkIn(run("pair"));
        for (int row = 0; QString & line : lines) {
            line = QString(row == 0 ? QChar(QChar::ByteOrderMark) + QString("\"\",") + line.toUpper()
                                    : QString("\"%1\",").arg(row) + line)
                       .replace(',', ';')
                       .replace('.', ',') +
                   '\r';
            ++row;
        }
        put(lines << "");
        QVERIFY(networkIn(run("pair")) == clean);
    }

    void outputsForOtherPointsAreNeverScored() {
        const QStringList whole = perfectAnswer("waveform");
        const auto complaint = [this](const QStringList& lines, const QStringList& more = {}) {
            put(lines);
            const Outcome outcome = run("waveform", more);
            return outcome.status == 2 && networkIn(outcome)["error"].is_null() ? outcome.err
                                                                                : "it was scored";
        };
        QStringList swapped = whole;
        swapped.swapItemsAt(5, 9);
        CHECK_CONTAINS(complaint(swapped), "another order");
        CHECK_CONTAINS(complaint(whole.first(1000)), "has 999 rows");
        CHECK_CONTAINS(complaint(perfectAnswer("waveform", 2)), "rounded");
        CHECK_CONTAINS(complaint(whole, {"--set", "classes.0.likelihood.0.sd=1.01"}), "other points");
        CHECK_CONTAINS(complaint(whole, {"--set", "classes.0.name=A", "--set", "classes.1.name=B"}),
                       "no column for A, B");
    }

    void aDocumentFindsTheFileBesideItAndAPictureHidesItsFolder() {
        DocumentContents contents{{example("pair", {"networks=[]"})}};
        contents.experiment.networks.push_back({"Mine", GivenOptions{.file = files_.at("old/forest.csv")}});
        files_.put("old/forest.csv", perfectAnswer("pair").join('\n').toStdString());
        saveDocument(contents, files_.at("old/mine.plab"));
        QVERIFY(QDir().rename(files_.path("old"), files_.path("new")));
        QCOMPARE(runProgram({"export", files_.path("new/mine.plab"), "--plot", "agreement", "-o",
                             files_.path("new/mine.png")})
                     .status,
                 0);
        QCOMPARE(runProgram({"run", files_.path("new/mine.png")}).status, 0);
        CHECK_CONTAINS(textCarriedBy(contentsOf(files_.path("new/mine.png")).toStdString()).c_str(),
                       R"("file": "forest.csv")");
        QCOMPARE(
            runProgram({"export", files_.path("new/mine.plab"), "-o", files_.path("new/forest.csv")}).status,
            2);
    }

    void theManualsScriptBringsAForestBack() {
        NEEDS_POSIX();
        const QString python = "/usr/bin/python3";
        if (runProcess(python, {"-c", "import pandas, sklearn"}).status != 0) {
            QSKIP("It needs pandas and scikit-learn");
        }
        const QRegularExpression block("```python\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        files_.put(
            "model.py",
            block.match(contentsOf(POSTERIORLAB_SOURCES "/docs/own-model.md")).captured(1).toStdString());
        QCOMPARE(
            runInShell(
                R"(cd "$1" && "$0" sample moons > train.csv && "$0" points moons > points.csv && "$2" model.py)",
                {files_.path(""), python})
                .status,
            0);
        CHECK_BELOW(networkIn(run("moons"))["posterior_rms"], 0.15);
    }
};

PLAB_SUITE(OwnModelTest)

}  // namespace plab::testing

#include "own_model_test.moc"
