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
        QStringList misnamed = whole;
        misnamed[0] = misnamed[0].section(',', 0, -4) + ",first,second,third";
        CHECK_CONTAINS(complaint(misnamed), "no column for");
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

    void theManualsScriptsBringAForestBack_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("interpreter");
        QTest::newRow("Python") << "python"
                                << "/usr/bin/python3";
        QTest::newRow("R") << "r"
                           << "/usr/bin/Rscript";
    }
    void theManualsScriptsBringAForestBack() {
        NEEDS_POSIX();
        QFETCH(QString, language);
        QFETCH(QString, interpreter);
        if (!QFile::exists(interpreter)) {
            QSKIP("It needs Debian's Python with scikit-learn, and R with randomForest");
        }
        const QRegularExpression block("(?s)Outputs in a file\n.*?```" + language + "\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        files_.put(
            "model",
            block.match(contentsOf(POSTERIORLAB_SOURCES "/docs/own-model.md")).captured(1).toStdString());
        const std::vector<std::pair<QString, QString>> awkward{
            {"Upper", "Lower"}, {"HIV+", "HIV-"}, {"+ve", "-ve"}, {"2", "01"},
            {"NA", "None"},     {"x1", "é, ü"},   {"TRUE", "T"}};
        for (const auto& [first, second] : awkward) {
            const QStringList changes{"--set", "classes.0.name=" + first, "--set", "classes.1.name=" + second,
                                      "--set", "training.samples=600"};
            const Outcome script = runInShell(
                R"(cd "$1" && run=$2 && shift 2 && "$0" sample moons "$@" > train.csv && "$0" points moons > points.csv && PATH=/usr/bin:/bin "$run" model)",
                QStringList{files_.path(""), interpreter} + changes);
            QVERIFY2(script.status == 0, qPrintable(script.err));
            const Outcome outcome = run("moons", changes);
            QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(first + outcome.err));
            CHECK_BELOW(networkIn(outcome)["posterior_rms"], 0.2);
        }
    }
};

PLAB_SUITE(OwnModelTest)

}  // namespace plab::testing

#include "own_model_test.moc"
