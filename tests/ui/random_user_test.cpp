#include "tests/support/random_user.h"
#include "core/io/json.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"
#include "ui/panels/score_table.h"
#include "ui/panels/tabs.h"

namespace plab::testing {

class RandomUserTest : public QObject {
    Q_OBJECT

    static QString withoutView(Experiment experiment) {
        experiment.view = {};
        return QString::fromStdString(documentText(experiment));
    }

    static void compareWithCommandLine(WindowDriver& user) {
        user.session().sweep().cancel();
        if (user.window.isFullScreen()) {
            user.choose("Present");
        }
        ViewSettings view = user.experiment().view;
        view.plot = "overview";
        view.exploring = true;
        user.document().setView(view);
        user.session().playback().seek(lastTick);
        QVERIFY(user.settle());
        const Scratch files;
        saveDocument(user.experiment(), files.at("d.plab"));
        // Not through QProcess, whose clone() crashes ThreadSanitizer.
        const QString command =
            QString("'%1' run '%2' --json >'%3' 2>/dev/null")
                .arg(POSTERIORLAB_PROGRAM, files.path("d.plab"), files.path("scores.json"));
        QCOMPARE(std::system(qPrintable(command)), 0);
        const Json networks = Json::parse(contentsOf(files.path("scores.json")).toStdString())["networks"];
        QCOMPARE(networks.size(), user.experiment().networks.size());
        for (int i = 0; i < std::ssize(networks); ++i) {
            Scores printed;
            for (const ScoreInfo& info : scoreList()) {
                if (const Json& value = networks[i][info.key];
                    value.is_number() && info.key != "prior_divergence") {
                    printed.*info.member = value.get<double>();
                }
            }
            QVERIFY2(printed == user.session().view()->scores.networks[i], contentsOf(files.path("d.plab")));
            for (int column = 1; const std::string& key : scoresInView(user.experiment())) {
                QCOMPARE(user.named<ScoreTable>("Scores").item(i + 1, column++)->text().toStdString(),
                         scoreInfo(key).text(printed));
            }
        }
    }

private slots:
    /// POSTERIORLAB_ACTIONS and POSTERIORLAB_SEED ask for a longer or another run.
    void theWindowSurvivesAndAgreesWithTheCommandLine() {
        const int asked = qEnvironmentVariableIntValue("POSTERIORLAB_ACTIONS");
        WindowDriver user;
        RandomUser hands(user, qEnvironmentVariableIntValue("POSTERIORLAB_SEED"));
        for (int done = 1; done <= (asked > 0 ? asked : 1000) && !QTest::currentTestFailed(); ++done) {
            hands.act();
            if (done % 250 == 0) {
                compareWithCommandLine(user);
                qInfo("%d actions; %s", done,
                      qPrintable(
                          QString(contentsOf("/proc/self/status")).split('\n').filter("VmRSS").value(0)));
                user.document().undoStack().setIndex(0);
                QCOMPARE(withoutView(user.experiment()), withoutView(hands.opened()));
            }
        }
        QVERIFY(hands.exports() > 0);
    }
};

PLAB_SUITE(RandomUserTest)

}  // namespace plab::testing

#include <cstdlib>
#include "random_user_test.moc"
