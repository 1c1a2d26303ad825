#include "tests/support/random_user.h"

#include <QMenuBar>

#include <cstdlib>

#include "core/edits/edits.h"
#include "core/io/text/json.h"
#include "core/plots/tabs.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/trail.h"
#include "tests/support/work_watcher.h"
#include "ui/state/unsaved.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

class RandomUserTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t wholeRun = 2000;

    static void compareWithCommandLine(WindowDriver& user) {
        if (user.session().sweep().isRunning()) {
            user.session().cancelSweep();
        }
        if (!user.window.menus().isVisible()) {
            user.choose("Present");
        }
        user.session().setPlot("overview");
        user.document().explore();
        // The command would not trust them.
        user.document().edit({}, [](Experiment& experiment) {
            for (int i = static_cast<int>(experiment.networks.size()); i-- > 0;) {
                if (i < std::ssize(experiment.networks) && scriptOf(experiment.networks[i]) != nullptr) {
                    removeNetwork(experiment, i);
                }
            }
        });
        user.session().playback().seek(lastTick);
        QVERIFY(user.settle());
        const Scratch files;
        saveDocument(user.contents(), files.at("d.plab"));
        const bool isUnusable = std::ranges::any_of(user.scene().networks, [](const NetworkState& network) {
            return network.trained && !network.hasOutputs();
        });
#ifdef Q_OS_WIN
        QCOMPARE(runProgram({"run", files.path("d.plab"), "--json"}, files.path("scores.json")).status,
                 isUnusable ? 2 : 0);
#else
        // Not through QProcess, whose clone() crashes ThreadSanitizer.
        const QString command = QString("'%1' run '%2' --json >'%3' 2>/dev/null")
                                    .arg(programPath(), files.path("d.plab"), files.path("scores.json"));
        const int status = std::system(qPrintable(command));
        QCOMPARE(WEXITSTATUS(status), isUnusable ? 2 : 0);
#endif
        const Json networks = Json::parse(contentsOf(files.path("scores.json")).toStdString())["networks"];
        QCOMPARE(networks.size(), user.experiment().networks.size());
        for (int i = 0; i < std::ssize(networks); ++i) {
            const Scores& shown = user.session().view()->scores.networks[i];
            Scores printed{.blankRows = shown.blankRows, .onlyInput = shown.onlyInput};
            for (const ScoreInfo& info : scoreList()) {
                const Json error = networks[i]["standard_errors"].is_null()
                                       ? Json()
                                       : networks[i]["standard_errors"][info.key];
                QCOMPARE(error.is_number() ? error.get<double>() : -1,
                         info.standardError(shown).value_or(-1));
            }
            // They have just been compared one by one, since their list has an order of its own.
            printed.standardErrors = shown.standardErrors;
            for (const ScoreInfo& info : scoreList()) {
                if (const Json& value = networks[i][info.key];
                    value.is_number() && info.key != "prior_divergence") {
                    printed.*info.member = value.get<double>();
                }
                QVERIFY2(printed.*info.member == shown.*info.member,
                         (info.key + " of " + networks[i].dump() + " is " + info.text(shown)).c_str());
            }
            QVERIFY2(printed == user.session().view()->scores.networks[i], contentsOf(files.path("d.plab")));
            for (int column = 1; const std::string& key : scoresInView(user.contents())) {
                QCOMPARE(user.named<ScoreTable>("Scores").item(i + 1, column++)->text().toStdString(),
                         scoreInfo(key).plainText(printed) + scoreInfo(key).qualifier(printed));
            }
        }
    }

    /// POSTERIORLAB_ACTIONS and POSTERIORLAB_SEED ask for a longer or another run, and POSTERIORLAB_REPLAY
    /// for the actions that a failure printed.
    static std::vector<std::uint32_t> actionsToTake() {
        std::vector<std::uint32_t> actions;
        for (const QString& number :
             qEnvironmentVariable("POSTERIORLAB_REPLAY").split(',', Qt::SkipEmptyParts)) {
            actions.push_back(number.toUInt());
        }
        const int asked = qEnvironmentVariableIntValue("POSTERIORLAB_ACTIONS");
        Dice dice(qEnvironmentVariableIntValue("POSTERIORLAB_SEED"));
        std::generate_n(std::back_inserter(actions),
                        actions.empty() ? (asked > 0 ? std::size_t(asked) : wholeRun) : 0,
                        [&dice] { return dice.whole(0, 999'999); });
        return actions;
    }

    static void checkAtRest(WindowDriver& user, WorkWatcher& watcher) {
        compareWithCommandLine(user);
        qInfo("%s",
              qPrintable(QString(contentsOf("/proc/self/status")).split('\n').filter("VmRSS").value(0)));
        user.document().undoStack().setIndex(0);
        QVERIFY(holdsSameWork(user.contents(), watcher.opened(), OfferedControls::AreWork));
        QCOMPARE(watcher.judge("undo all", false), "");
    }

    /// What a menu offers depends on timing, so a whole run goes on while an entry has not been used.
    static bool wantsMore(const RandomUser& hands, std::size_t done, std::size_t asked) {
        return !QTest::currentTestFailed() &&
               (done < asked || (asked >= wholeRun && done < 3 * asked && !hands.unusedEntries().isEmpty()));
    }

    /// With one window, until the user quits it. Gives the number of the next action.
    static std::size_t sit(RandomUser& hands, const std::vector<std::uint32_t>& actions, std::size_t next) {
        WindowDriver user;
        WorkWatcher watcher(user);
        while (wantsMore(hands, next, actions.size()) && user.window.isVisible()) {
            const std::uint32_t action = actions[next++ % actions.size()];
            Trail::begin(action);
            hands.act(user, action);
            Trail::describe(hands.lastAction());
            QString fault = watcher.judge(hands.lastAction(), !hands.dialogs().questions.isEmpty());
            fault += user.window.isVisible() && next % 5 == 0 ? watcher.judgeRecoveryCopy() : QString();
            if (!fault.isEmpty()) {
                QTest::qFail(qPrintable(fault), __FILE__, __LINE__);
            } else if (next % 250 == 0 && user.window.isVisible()) {
                checkAtRest(user, watcher);
            }
        }
        user.window.autosave().finish();
        return next;
    }

private slots:
    /// Every dialog would otherwise bring a line about what a platform without a screen cannot do.
    void init() {
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith("This plugin does not support")) {
                    usual(type, context, message);
                }
            });
    }

    void theWindowSurvivesLosesNothingAndAgreesWithTheCommandLine() {
        const Scratch files;
        QDir::setCurrent(files.path({}));
        RandomUser hands(files);
        const std::vector<std::uint32_t> actions = actionsToTake();
        const Trail trail;
        for (std::size_t next = 0; wantsMore(hands, next, actions.size());) {
            next = sit(hands, actions, next);
        }
        if (!QTest::currentTestFailed() && actions.size() >= wholeRun) {
            qInfo("Filled in: %s", qPrintable(hands.dialogs().filledKinds.values().join(", ")));
            QCOMPARE(hands.unusedEntries().join(", "), "");
        }
    }
};

PLAB_SUITE(RandomUserTest)

}  // namespace plab::testing

#include "random_user_test.moc"
