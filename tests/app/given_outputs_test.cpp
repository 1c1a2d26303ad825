#include <fmt/format.h>

#include <cmath>

#include "tests/support/reports.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// One model's predictions for 24 cases, as different tools write them.
class GivenOutputsTest : public QObject {
    Q_OBJECT

    struct Case {
        int number;
        bool isYes;
        double p;  ///< Of yes

        bool saysYes() const { return p > 0.5; }
        double ofSaid() const { return std::max(p, 1 - p); }
    };

    static std::vector<Case> cases() {
        std::vector<Case> all;
        for (int i = 0; i < 24; ++i) {
            const double p = (2 + 4 * (i * 7 % 24)) / 100.0 + 0.001;
            all.push_back({i + 1, (p > 0.5) != (i % 5 == 0), p});
        }
        return all;
    }

    static QByteArray written(std::string text, const std::function<std::string(const Case&)>& line) {
        for (const Case& each : cases()) {
            text += line(each) + "\n";
        }
        return QByteArray::fromStdString(text);
    }

    static double logLossOfCases() {
        double sum = 0;
        for (const Case& each : cases()) {
            sum -= std::log(each.isYes ? each.p : 1 - each.p);
        }
        return sum / 24;
    }

    static const char* word(bool isYes) { return isYes ? "yes" : "no"; }

    Json scored(std::string_view table, QStringList changes = {},
                const QString& network = R"({"kind": "given"})") {
        changes << "table.held_out=1"
                << "networks=[" + network + "]";
        return reportOf({"run", files_.put("t.csv", table)}, changes);
    }

    Json scoredByP(std::string_view table, const QStringList& changes = {}, const QString& owner = "1") {
        return scored(table, changes, R"({"kind": "given", "columns": {")" + owner + R"(": "p"}})");
    }

    Scratch files_;

private slots:
    void eachToolsFileGivesTheSameScores_data() {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QByteArray>("table");
        const auto weka = [](bool isYes) { return isYes ? "2:yes" : "1:no"; };
        QTest::newRow("caret") << "obs"
                               << written("pred,obs,no,yes,rowIndex,k,Resample\n", [](const Case& c) {
                                      return fmt::format("{},{},{},{},{},5,Fold{}", word(c.saysYes()),
                                                         word(c.isYes), 1 - c.p, c.p, c.number, c.number % 3);
                                  });
        QTest::newRow("names that say nothing") << "b" << written("a,b,q_no,q_yes,site\n", [](const Case& c) {
            return fmt::format("{},{},{},{},S{}", word(c.saysYes()), word(c.isYes), 1 - c.p, c.p,
                               c.number % 3);
        });
        QTest::newRow("H2O with its own threshold")
            << "paid" << written("call,p0,p1,paid,male\n", [](const Case& c) {
                   return fmt::format("{:d},{},{},{:d},{}", c.p > 0.3, 1 - c.p, c.p, c.isYes, c.number % 2);
               });
        QTest::newRow("savetxt") << "label" << written("# label,p0,p1\n", [](const Case& c) {
            return fmt::format("{:.18e},{:.18e},{:.18e}", c.isYes ? 1.0 : 0.0, 1 - c.p, c.p);
        });
        QTest::newRow("Orange") << "wet"
                                << written(
                                       "wet,Tree,Tree (no),Tree (yes)\nno yes,no "
                                       "yes,continuous,continuous\nclass,meta,meta,meta\n",
                                       [](const Case& c) {
                                           return fmt::format("{},{},{},{}", word(c.isYes), word(c.saysYes()),
                                                              1 - c.p, c.p);
                                       });
        QTest::newRow("Weka's distribution")
            << "actual" << written("inst#,actual,predicted,error,distribution,\n", [&](const Case& c) {
                   return fmt::format("{},{},{},,{}{},{}{}", c.number, weka(c.isYes), weka(c.saysYes()),
                                      c.saysYes() ? "" : "*", 1 - c.p, c.saysYes() ? "*" : "", c.p);
               });
        QTest::newRow("Weka's default")
            << "actual" << written("inst#,actual,predicted,error,prediction\n", [&](const Case& c) {
                   return fmt::format("{},{},{},{},{}", c.number, weka(c.isYes), weka(c.saysYes()),
                                      c.isYes == c.saysYes() ? "" : "+", c.ofSaid());
               });
        QTest::newRow("PyCaret") << "left" << written("left,Label,Score\n", [](const Case& c) {
            return fmt::format("{:d},{:d},{}", c.isYes, c.saysYes(), c.ofSaid());
        });
        QTest::newRow("logits") << "label" << written("label,logit_0,logit_1\n", [](const Case& c) {
            return fmt::format("{:d},{},{}", c.isYes, std::log(1 - c.p) + c.number, std::log(c.p) + c.number);
        });
        QTest::newRow("outputs from 0 for labels from 1")
            << "label" << written("label,prob_0,prob_1\n", [](const Case& c) {
                   return fmt::format("{},{},{}", c.isYes ? 2 : 1, 1 - c.p, c.p);
               });
        QTest::newRow("two header rows")
            << "truth" << written("Case,Model\ntruth,p_yes\n", [](const Case& c) {
                   return fmt::format("{},{}", word(c.isYes), c.p);
               });
    }
    void eachToolsFileGivesTheSameScores() {
        QFETCH(QString, label);
        QFETCH(QByteArray, table);
        const Json reading = reportOf({"inspect", files_.put("t.csv", table.toStdString())});
        QCOMPARE(textAt(reading, "/label"), '"' + label + '"');
        QVERIFY(!reading.value("offered", Json()).empty());
        CHECK_NEAR(numberAt(scored(table.toStdString()), "/networks/0/log_loss"), logLossOfCases(), 1e-9);
    }

    void stackedConfigurationsAreScoredApart() {
        const auto model = [](const char* name, bool isFlat) {
            return [=](const Case& c) {
                const double p = isFlat ? 0.5 : c.p;
                return fmt::format("{},{},{},{},{}", 1 - p, p, c.number, word(c.isYes), name);
            };
        };
        const std::string table = (written(".pred_no,.pred_yes,.row,status,.config\n", model("M1", false)) +
                                   written("", model("M2", true)))
                                      .toStdString();
        CHECK_NEAR(numberAt(scored(table), "/networks/0/log_loss"), logLossOfCases(), 1e-9);
        CHECK_NEAR(numberAt(scored(table, {"table.configuration=M2"}), "/networks/0/log_loss"), std::log(2),
                   1e-9);
        const std::string uneven = table.substr(0, table.rfind("0.5,0.5,22"));
        CHECK_NEAR(numberAt(scored(uneven), "/networks/0/log_loss"), logLossOfCases(), 1e-9);
        CHECK_CONTAINS(textAt(scored(table, {"table.configuration=M3"}), "/failure"), "M1, M2");
    }

    void aClassMayHaveAColumnAndNoRows() {
        const char* table =
            "truth,p_a,p_b,p_c\na,0.5,0.25,0.25\nb,0.25,0.25,0.5\na,0.5,0.375,0.125\nb,0.375,0.5,0.125\n";
        for (const char* columns :
             {"null", R"({"a": "p_a", "b": "p_b"})", R"({"a": "p_a", "b": "p_b", "c": "p_c"})"}) {
            const Json report =
                scored(table, {}, QString(R"({"kind": "given", "columns": %1})").arg(columns));
            CHECK_NEAR(numberAt(report, "/networks/0/log_loss"), 5 * std::log(2) / 4, 1e-12);
            CHECK_NEAR(numberAt(report, "/networks/0/error"), 0.25, 1e-12);
        }
    }

    void screeningScoresAreOfTheRarerClass() {
        const char* table = "truth,p\ncancer,0.9\ncancer,0.2\nhealthy,0.1\nhealthy,0.3\nhealthy,0.4\n";
        const Json usual = scoredByP(table, {}, "cancer");
        CHECK_NEAR(numberAt(usual, "/networks/0/sensitivity"), 0.5, 1e-12);
        QCOMPARE(textAt(usual, "/positive"), R"("cancer")");
        CHECK_NEAR(
            numberAt(scoredByP(table, {"decision.positive=healthy"}, "cancer"), "/networks/0/sensitivity"), 1,
            1e-12);
        CHECK_CONTAINS(textAt(scoredByP(table, {"decision.positive=ill"}, "cancer"), "/failure"),
                       "decision.positive");
        CHECK_CONTAINS(runProgram({"run", files_.path("t.csv")}).out, "Sensitivity for cancer");
    }

    void tinyProbabilitiesKeepTheirOrderAtAnyTemperature() {
        const char* table = "y,p\n0,0\n0,1e-40\n1,1e-30\n1,1e-9\n";
        for (const char* temperature : {"decision.temperature=1", "decision.temperature=8"}) {
            CHECK_NEAR(numberAt(scoredByP(table, {temperature}), "/networks/0/auc"), 1, 1e-12);
        }
        CHECK_NEAR(numberAt(scoredByP(table), "/networks/0/log_loss"),
                   (52 * std::log(2) + 9 * std::log(10)) / 4, 1e-6);
    }

    void aSaturatedOutputIsSoftenedAsTheDoubleBelowOne() {
        const double rest = std::pow(2, -53.0 / 8);
        const Json report = scoredByP("y,p\n0,1\n1,0.5\n0,1\n1,0.5\n", {"decision.temperature=8"});
        CHECK_NEAR(numberAt(report, "/networks/0/log_loss"), (std::log(1 + 1 / rest) + std::log(2)) / 2,
                   1e-9);
    }

    void anOutputOnAnEdgeIsBinnedAlikeAsGivenAndAsTheRest() {
        const Json ofOne = scoredByP("y,p\n1,0.8\n0,0.85\n0,0.75\n1,0.07\n", {"decision.reject_below=0.93"});
        const Json ofBoth = scored("y,p_0,p_1\n1,0.2,0.8\n0,0.15,0.85\n0,0.25,0.75\n1,0.93,0.07\n",
                                   {"decision.reject_below=0.93"});
        CHECK_NEAR(numberAt(ofOne, "/networks/0/ece"), numberAt(ofBoth, "/networks/0/ece"), 1e-12);
        CHECK_NEAR(numberAt(ofOne, "/networks/0/reject_rate"), 0.75, 1e-12);
    }
};

PLAB_SUITE(GivenOutputsTest)

}  // namespace plab::testing

#include "given_outputs_test.moc"
