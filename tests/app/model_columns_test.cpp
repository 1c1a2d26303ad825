#include <fmt/format.h>

#include "core/io/documents/pictures.h"
#include "tests/support/experiments.h"
#include "tests/support/reports.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// Which column a class gets, and when a model's outputs may be scored.
class ModelColumnsTest : public QObject {
    Q_OBJECT

    using Cells = std::function<std::string(double x, double posterior)>;

    static std::string bothOutputs(double /*x*/, double p) { return fmt::format("{},{}", 1 - p, p); }

    /// Writes a file for the points of `pair`, whose cells come from the posterior of the second class.
    void putAnswer(const std::string& headings, const Cells& cells = bothOutputs,
                   const QString& name = "m.csv") const {
        const TruthPtr truth = truthOf(example("pair"));
        std::string text = "x," + headings + "\n";
        for (Index n = 0; n < truth->points().weights.size(); ++n) {
            const double x = truth->points().inputs(n);
            text += fmt::format("{},{}\n", x, cells(x, truth->points().targets(1, n)));
        }
        files_.put(name, text);
    }
    QString putDocument(const std::string& first, const std::string& second, int version = 4) const {
        const auto owner = [](const std::string& name, double mean) {
            return Json{{"name", name}, {"likelihood", Json::array({{{"mean", mean}}})}};
        };
        const Json network{{"name", "Mine"}, {"kind", "given"}, {"file", "m.csv"}};
        return files_.put("d.plab", Json{{"version", version},
                                         {"classes", {owner(first, -1), owner(second, 1)}},
                                         {"networks", Json::array({network})}}
                                        .dump());
    }
    Outcome runTable(const std::string& table, const QStringList& changes = {}) const {
        QStringList arguments{"run",
                              files_.put("t.csv", table),
                              "--json",
                              "--set",
                              "table.held_out=1",
                              "--set",
                              "networks=[{'kind': 'given', 'name': 'G'}]"};
        for (const QString& change : changes) {
            arguments << "--set" << change;
        }
        return runProgram(arguments);
    }
    static double scoreIn(const Outcome& outcome, const std::string& pointer) {
        return outcome.out.isEmpty() ? std::nan("") : numberAt(parseJson(outcome.out.toStdString()), pointer);
    }
    /// Returns 90 rows of three classes, in which the row's own class has the output 0.6 and the others 0.2.
    static std::string threeClasses(std::string header,
                                    const std::function<std::string(int label, std::array<double, 3>)>& row) {
        for (int n = 0; n < 90; ++n) {
            std::array outputs{0.2, 0.2, 0.2};
            outputs.at((n + (n % 10 == 0 ? 1 : 0)) % 3) = 0.6;
            header += "\n" + row(n % 3, outputs);
        }
        return header + "\n";
    }

    Scratch files_;

private slots:
    void eachClassFindsItsColumn_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("headings");
        QTest::newRow("numbers") << "1"
                                 << "2"
                                 << "1,2";
        QTest::newRow("guarded signs") << "+ve"
                                       << "-ve"
                                       << "'+ve,'-ve";
        QTest::newRow("counted from 1") << "0"
                                        << "1"
                                        << "X1,X2";
        QTest::newRow("a prefix") << "Well"
                                  << "Ill"
                                  << "prob.Well,prob.Ill";
        QTest::newRow("R's dots") << "non-smoker"
                                  << "ex smoker"
                                  << "non.smoker,ex.smoker";
        QTest::newRow("only the case differs") << "Aa"
                                               << "aa"
                                               << "p_Aa,p_aa";
        QTest::newRow("the input's name") << "x"
                                          << "y"
                                          << "p_x,p_y";
    }
    void eachClassFindsItsColumn() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, headings);
        putAnswer(headings.toStdString());
        const Json report = reportOf({"run", putDocument(first.toStdString(), second.toStdString())});
        QVERIFY2(numberAt(report, "/networks/0/posterior_rms") < 1e-12,
                 qPrintable(textAt(report, "/failure")));
    }

    void headingsThatCannotBeToldApartAreRefused() {
        putAnswer("A.,A..1");
        CHECK_CONTAINS(textAt(reportOf({"run", putDocument("A+", "A-")}), "/failure"), "ambiguous");
    }

    void anotherScaleIsNamed() {
        putAnswer("a,b", [](double, double p) { return fmt::format("{},{}", std::log1p(-p), std::log(p)); });
        CHECK_CONTAINS(textAt(reportOf({"run", putDocument("a", "b")}), "/failure"), "scale=logit");
        const Json report = reportOf({"run", files_.path("d.plab")}, {"networks.Mine.scale=logit"});
        CHECK_BELOW(numberAt(report, "/networks/0/posterior_rms"), 1e-9);
        CHECK_CONTAINS(textAt(report, "/networks/0/topology"), "logits");

        const Outcome percent =
            runTable(threeClasses("label,a,b,c",
                                  [](int label, std::array<double, 3> p) {
                                      return fmt::format("{},{},{},{}", static_cast<char>('a' + label),
                                                         100 * p[0], 100 * p[1], 100 * p[2]);
                                  }),
                     {"table.given=['a', 'b', 'c']"});
        CHECK_NEAR(scoreIn(percent, "/networks/0/log_loss"), -0.9 * std::log(0.6) - 0.1 * std::log(0.2),
                   1e-9);
    }

    void columnsThatFitOtherClassesGetAWarning() {
        putAnswer("b,a");
        CHECK_CONTAINS(runProgram({"run", putDocument("a", "b")}).err,
                       R"(15.9% with the columns {"a": "b", "b": "a"})");
        const auto rowsUnder = [](const char* header) {
            return threeClasses(header, [](int label, std::array<double, 3> p) {
                return fmt::format("{},{},{},{}", label, p[0], p[1], p[2]);
            });
        };
        CHECK_CONTAINS(runTable(rowsUnder("label,p1,p2,p0")).err,
                       R"(10.0% with the columns {"0": "p1", "1": "p2", "2": "p0"})");
        QVERIFY(!runTable(rowsUnder("label,p0,p1,p2")).err.contains("order"));
    }

    void whatATableCannotGiveIsExplained() {
        CHECK_CONTAINS(runTable(threeClasses("is_a,is_b,is_c,p_a,p_b,p_c",
                                             [](int label, std::array<double, 3> p) {
                                                 return fmt::format("{:d},{:d},{:d},{},{},{}", label == 0,
                                                                    label == 1, label == 2, p[0], p[1], p[2]);
                                             }))
                           .err,
                       "one-hot");
        int row = 0;
        CHECK_CONTAINS(runTable(threeClasses("label,prob",
                                             [&row](int label, std::array<double, 3>) {
                                                 return fmt::format("tensor({}),tensor(0.{})", label,
                                                                    100 + row++);
                                             }))
                           .err,
                       "\"tensor(0.100)\"");
        CHECK_CONTAINS(runTable(threeClasses("true_label,pred_label,sureness",
                                             [&row](int label, std::array<double, 3> p) {
                                                 return fmt::format("{},{},0.{}", label,
                                                                    std::ranges::max_element(p) - p.begin(),
                                                                    400 + row++);
                                             }))
                           .err,
                       "a column for each");
        CHECK_CONTAINS(
            runTable(threeClasses("label,p_ant,p_bee",
                                  [&row](int label, std::array<double, 3> p) {
                                      const std::array names{"ant", "bee", row++ % 2 == 0 ? "moth" : "MOTH"};
                                      return fmt::format("{},{},{}", names.at(label), p[0], p[1]);
                                  }))
                .err,
            "letter case");
        CHECK_CONTAINS(runProgram({"run", files_.put("v.plab", R"({"version": "3"})")}).err,
                       "without quotes");
    }

    void neitherAConstantColumnNorOrangesWordsMoveTheLabel() {
        std::string remarks = "site,size,kind,Remarks\n";
        std::string orange = "size\tkind\tsite\nnumeric\tcategorical\tcategorical\n\tclass\tmeta\n";
        for (int n = 0; n < 30; ++n) {
            remarks += fmt::format("s{},{}.5,k{},none\n", n % 5, n, n % 2);
            orange += fmt::format("{}.5\tk{}\ts{}\n", n, n % 2, n % 5);
        }
        for (const std::string& table : {remarks, orange}) {
            QCOMPARE(textAt(reportOf({"inspect", files_.put("t.txt", table)}), "/label"), "\"kind\"");
        }
    }

    void emAsksWhatTheModelWasTrainedWith() {
        // A fifth of these cases are ones, and the outputs are right for equal priors.
        std::string table = "y,p_1\n";
        for (const auto& [line, count] :
             {std::pair("0,0.25\n", 60), {"0,0.75\n", 20}, {"1,0.25\n", 5}, {"1,0.75\n", 15}}) {
            table += QByteArray(line).repeated(count).toStdString();
        }
        const Outcome asked = runTable(table, {"decision.priors=estimated"});
        QCOMPARE(asked.status, 2);
        CHECK_CONTAINS(asked.err, "training.priors");
        CHECK_NEAR(scoreIn(runTable(table, {"decision.priors=estimated", "training.priors=[1,1]"}),
                           "/networks/0/estimated_priors/1"),
                   0.2, 1e-4);
    }

    void extremeLogitsAreRepaired() {
        // The true log odds are a 200th of the logit.
        std::string table = "y,logit\n";
        for (int logit = -500; logit <= 500; logit += 100) {
            const auto ones = 2 * std::lround(100 / (1 + std::exp(-logit / 200.0)));
            for (int n = 0; n < 200; ++n) {
                table += fmt::format("{:d},{}.5\n", n < ones, logit);
            }
        }
        const Outcome outcome = runTable(
            table, {"networks=[{'kind': 'given', 'name': 'G'}, {'kind': 'recalibrated', 'of': 'G', 'method': "
                    "'temperature'}, {'kind': 'recalibrated', 'of': 'G', 'method': 'isotonic'}]"});
        CHECK_NEAR(scoreIn(outcome, "/networks/1/temperature"), 200, 4);
        CHECK_NEAR(scoreIn(outcome, "/networks/2/auc"), scoreIn(outcome, "/networks/0/auc"), 1e-9);
    }

    void aRecalibrationWithoutOneOfTheClassesIsNotScored() {
        const Outcome outcome = runProgram(
            {"run", "pair", "--set", "classes.1.prior=1e-5", "--set", "training.priors=[1,1]", "--set",
             "networks=[{'kind': 'linear', 'name': 'L'}, {'kind': 'recalibrated', 'of': 'L'}]"});
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.err, "class number 2 is not among the 5,000 samples");
    }

    void aRoughModelIsNotSmoothed() {
        // Every fourth point has the wrong answer, which a line between the points would mostly hide.
        int point = 0;
        putAnswer("a,b", [&point](double x, double) {
            if (point++ % 4 == 0) {
                return x > 0 ? "0.55,0.45" : "0.45,0.55";
            }
            return x > 0 ? "0,1" : "1,0";
        });
        const double bayes = 0.158655;
        CHECK_NEAR(numberAt(reportOf({"run", putDocument("a", "b")}), "/networks/0/error"),
                   0.75 * bayes + 0.25 * (1 - bayes), 0.004);
    }

    void aFileBelongsToOneTrainingSet() {
        putAnswer("a,b");
        const QString older = putDocument("a", "b", 3);
        QCOMPARE(textAt(reportOf({"run", older}, {"decision.reject_below=0.7", "training.weights_draw=1"}),
                        "/networks/0/status"),
                 "\"finished\"");
        for (const char* change : {"training.samples=40", "seed=2", "classes.a.prior=9",
                                   "training.label_noise=0.1", "classes.a.likelihood.0.mean=-1.00001"}) {
            CHECK_CONTAINS(textAt(reportOf({"run", older}, {change}), "/failure"), "out of date");
        }
        QCOMPARE(textAt(reportOf({"run", older}, {"draws.count=5"}), "/networks/0/variance"), "null");
        QCOMPARE(runProgram({"sweep", older, "--vary", "training.samples=40,8000", "--repeats", "2"})
                     .out.count("unusable"),
                 3);

        // A saved change keeps it out of date, until the file is written again.
        saveDocument(withAssignments(loadDocument(older.toStdString()), {{"seed", "2"}}),
                     files_.at("later.plab"));
        QCOMPARE(runProgram({"run", files_.path("later.plab")}).status, 2);
        putAnswer("p_a,p_b");
        QCOMPARE(runProgram({"run", files_.path("later.plab")}).status, 0);
    }

    void aPictureIsNeverMarkedWithAnotherStudentsFile() {
        const QString master = putDocument("a", "b");
        for (const char* student : {"first", "second"}) {
            putAnswer(std::string("a,b,") + student,
                      [](double x, double p) { return bothOutputs(x, p) + ",n"; });
            QCOMPARE(runProgram({"export", master, "--set", "seed=7", "--set",
                                 "networks.Mine.file=" + files_.path("m.csv"), "-o",
                                 files_.path(student + QString(".png"))})
                         .status,
                     0);
        }
        const QStringList marks =
            runProgram({"mark", master, files_.path("first.png"), files_.path("second.png")}).lines();
        CHECK_CONTAINS(marks.value(1), ",unusable,");
        CHECK_CONTAINS(marks.value(1), "m.csv is not the file that this work was made with");
        CHECK_CONTAINS(marks.value(2), ",finished,");
    }

    void aPictureOfATeachersStepCarriesNothing() {
        const QString master = files_.put(
            "master.plab", R"({"lesson": {"steps": [{}, {"for_teacher": true, "set": {"seed": 4711}}]}})");
        for (const char* name : {"1.png", "2.png", "1.svg", "2.svg"}) {
            QCOMPARE(
                runProgram({"export", master, "--step", QString(name[0]), "-o", files_.path(name)}).status,
                0);
            const QString error =
                errorFrom([&] { textCarriedBy(contentsOf(files_.path(name)).toStdString()); });
            CHECK_CONTAINS(error, name[0] == '2' ? "carries no experiment" : "nothing was thrown");
        }
    }
};

PLAB_SUITE(ModelColumnsTest)

}  // namespace plab::testing

#include "model_columns_test.moc"
