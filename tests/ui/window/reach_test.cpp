#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>

#include "core/edits/edits.h"
#include "core/io/documents/curriculum.h"
#include "core/io/reports/predictions.h"
#include "core/plots/tabs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/render/figure_export.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

/// What a user sees must be what they can reach, with the mouse or a screen reader.
class ReachTest : public QObject {
    Q_OBJECT

    /// Notes who gets a click, and swallows it so that nothing happens.
    class ClickCatcher : public QObject {
    public:
        ClickCatcher() { qApp->installEventFilter(this); }

        QWidget* receiverAt(QWidget& window, QPoint position) {
            receiver_ = nullptr;
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, position);
            return receiver_;
        }

    protected:
        bool eventFilter(QObject* watched, QEvent* event) override {
            const bool isClick = event->type() == QEvent::MouseButtonPress ||
                                 event->type() == QEvent::MouseButtonRelease ||
                                 event->type() == QEvent::MouseButtonDblClick;
            if (!isClick || !watched->isWidgetType()) {
                return false;
            }
            receiver_ = qobject_cast<QWidget*>(watched);
            event->accept();
            return true;
        }

    private:
        QWidget* receiver_ = nullptr;
    };

    static void scrollTo(QWidget& control) {
        for (QWidget* outer = control.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                area->ensureWidgetVisible(&control);
            }
        }
    }

    /// Lists each entry of a list that another entry would take the click from.
    static QStringList coveredEntries(QListWidget& list) {
        QStringList faults;
        for (int row = 0; row < list.count(); ++row) {
            if (!list.isRowHidden(row) &&
                list.itemAt(list.visualItemRect(list.item(row)).center()) != list.item(row)) {
                faults.append("the entry " + list.item(row)->text() + " is covered");
            }
        }
        return faults;
    }

    static QStringList faultsForScreenReaders(QWidget& widget) {
        const QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&widget);
        const auto* label = qobject_cast<QLabel*>(&widget);
        QStringList faults;
        if (part->text(QAccessible::Description).contains("<qt>")) {
            faults.append("markup in " + part->text(QAccessible::Description));
        }
        if (label != nullptr && !label->accessibleName().isEmpty()) {
            faults.append("the name " + label->accessibleName() + " hides a label's text");
        }
        if (widget.inherits("QComboBox") && part->relations(QAccessible::Label).isEmpty()) {
            faults.append("no label for " + widget.accessibleName());
        }
        return faults;
    }

    /// Clicks every visible control at its place in the window, and lists those that the click does not
    /// reach.
    static QString faultsIn(QWidget& window) {
        QTest::qWait(0);
        ClickCatcher catcher;
        QStringList faults;
        int controls = 0;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &window) {
                continue;
            }
            faults += faultsForScreenReaders(*widget);
            if (auto* list = qobject_cast<QListWidget*>(widget)) {
                faults += coveredEntries(*list);
            }
            if (!widget->isEnabled() ||
                (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"))) {
                continue;
            }
            ++controls;
            scrollTo(*widget);
            const QWidget* receiver =
                catcher.receiverAt(window, widget->mapTo(&window, widget->rect().center()));
            if (receiver != widget && !widget->isAncestorOf(receiver)) {
                faults.append(QString("a click misses %1 %2")
                                  .arg(widget->metaObject()->className(), widget->accessibleName()));
            }
        }
        return controls == 0 ? "no controls" : faults.join("; ");
    }

    static void clickAt(QWidget& widget, QPoint position) {
        QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                          widget.mapTo(widget.window(), position));
    }

private slots:
    void aClickReachesEveryControlOfEveryView() {
        for (const char* name : {openingExample, "two-inputs-ripley", "led", "crabs"}) {
            WindowDriver user(exampleContents(name, {"training.samples=100", "sweep.repeats=1"}));
            for (const Selection::Kind kind : {Selection::Kind::Class, Selection::Kind::Network}) {
                user.session().selection().choose({kind, 0});
                QVERIFY(user.finish());
                QCOMPARE(faultsIn(user.window), "");
            }
            for (const TabInfo& tab : tabList()) {
                user.session().setPlot(tab.plot);
                QVERIFY(user.finish());
                QCOMPARE(faultsIn(user.window), "");
            }
        }
        WindowDriver user(loadExample(homeworkName));
        user.document().edit("Change", [](Experiment& experiment) { experiment.seed = 7; });
        for (int presented = 0; presented < 2; ++presented) {
            QVERIFY(user.finish());
            QCOMPARE(faultsIn(user.window), "");
            user.choose("Present");
        }
    }

    void aClickReachesEveryControlOfEveryDialog() {
        WindowDriver user(exampleContents("crabs"));
        QVERIFY(user.finish());
        for (const char* command :
             {"Examples…", "Lessons…", "Search…", "Export…", "Export All…", "Export the Timeline…",
              "Capture as a New Step…", "Columns and Reading…", "Change Title…"}) {
            QString faults = "no dialog";
            onNextDialog([&faults](QWidget& dialog) {
                faults = QTest::qWaitForWindowExposed(&dialog) ? faultsIn(dialog) : "not shown";
                dialog.close();
            });
            user.choose(command);
            QVERIFY2(faults.isEmpty(), qPrintable(command + faults));
        }
        user.choose("Manual");
        QWidget* help = user.window.findChild<QDialog*>();
        QVERIFY(QTest::qWaitForWindowExposed(help));
        QCOMPARE(faultsIn(*help), "");
    }

    void theFirstLessonOpensWithAClickOnceThePicturesAreThere() {
        WindowDriver user;
        QString faults = "no dialog";
        onNextDialog([&faults](QWidget& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            const auto hasPictures = [list] {
                return std::ranges::all_of(
                    list->findItems({}, Qt::MatchContains),
                    [](const QListWidgetItem* item) { return item->data(Qt::DecorationRole).isValid(); });
            };
            faults = QTest::qWaitFor(hasPictures, 120'000) ? faultsIn(dialog) : "no pictures";
            clickAt(*list->viewport(), list->visualItemRect(list->item(0)).center());
            dialog.close();
        });
        user.choose("Lessons…");
        QCOMPARE(faults, "");
        QCOMPARE(user.contents().title, lecture()[0].title);
    }

    void f5InTheGalleryPresents() {
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            QTest::keyClick(dialog.windowHandle(), Qt::Key_F5);
        });
        user.choose("Lessons…");
        QCOMPARE(user.contents().title, lecture()[0].title);
        QVERIFY(user.window.isFullScreen());
    }

    void aChangedStepSaysSoAndCanBeResetOrKept() {
        WindowDriver user(loadExample(homeworkName));
        const Experiment written = user.experiment();
        const auto change = [&user] {
            user.document().edit("Change", [](Experiment& own) { own.seed = 7; });
        };
        change();
        user.click("Next");
        user.click("Back");
        QCOMPARE(user.experiment().seed, 7U);
        user.click("Reset the step");
        QVERIFY(user.experiment() == written);
        // An answer to homework cannot be kept in its step, but an author's change can.
        change();
        const QList<QAbstractButton*> buttons = user.window.findChildren<QAbstractButton*>();
        QVERIFY(std::ranges::none_of(buttons, [](const QAbstractButton* button) {
            return button->isVisible() && button->accessibleName() == "Keep in the Step";
        }));
        user.document().reset(loadExample(lessonNames()[0]));
        change();
        user.click("Keep in the Step");
        QCOMPARE(user.contents().lesson.steps[0].setup.experiment.seed, 7U);

        const Scratch files;
        user.click("Next");
        user.document().edit("Change", [](Experiment& own) { own.seed = 8; });
        user.document().saveAs(files.path("mine.plab"));
        user.open(files.path("mine.plab"));
        QVERIFY(user.contents().place.step == 2 && user.experiment().seed == 8);
    }

    void aWindowFromALargerScreenFitsThisOne() {
        const QRect screen = QGuiApplication::primaryScreen()->availableGeometry();
        QWidget earlier;
        earlier.setGeometry(QRect(screen.topLeft(), screen.size() * 1.2));
        QSettings().setValue("geometry", earlier.saveGeometry());
        const MainWindow window;
        QSettings().remove("geometry");
        QVERIFY(screen.contains(window.geometry()));
    }

    void namesAndKeysFollowWhatIsOnScreen() {
        WindowDriver user;
        user.session().playback().pause();
        const QWidget& play = user.named("Play");
        user.session().playback().restart();
        user.session().playback().play();
        QCOMPARE(play.accessibleName(), "Pause");
        user.press(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.session().plot(), tabList().back().plot);
    }

    void headingsAndRowsSayWhatTheyCount() {
        const auto tableOf = [](const DocumentContents& contents) {
            WindowDriver user(contents);
            return user.finish() ? user.window.findChild<ScoreTable*>()->asText() : QString();
        };
        CHECK_CONTAINS(tableOf(exampleContents("pair", {"view.plot=risk", "decision.reject_below=0.8"})),
                       "Risk, none rejected");
        CHECK_CONTAINS(tableOf(exampleContents("pair", {"view.plot=risk", "decision.reject_cost=0.2"})),
                       "Risk with rejections");
        CHECK_CONTAINS(tableOf(exampleContents("two-sensors", {"training.samples=200"})), "given x2 alone");
    }

    void anExportThatMustShrinkItsTextSaysSo() {
        Figure figure = figureOf("overview", finishedScene(example("pair", {"training.samples=100"})));
        figure.fontSize = 8;
        CHECK_CONTAINS(shrunkenTextNote(figure, sizeOf({85, 60, LengthUnit::Millimetre})),
                       "do not fit at 8 pt");
        QCOMPARE(shrunkenTextNote(figure, sizeOf({85, 150, LengthUnit::Millimetre})), "");
    }

    void aModelsFileFollowsItsWriterThroughUndoAndANewFolder() {
        const Scratch files;
        WindowDriver user(example("pair", {"networks=[]"}));
        const auto write = [&](const char* output) {
            std::string text;
            writeScoredPoints(user.experiment(), [&](std::string_view line) {
                text += std::string(trimmed(line.substr(0, line.find('\n')))) + "," +
                        (text.empty() ? user.experiment().classes[1].name : output) + "\n";
            });
            files.put("out/m.csv", text);
        };
        const auto isScored = [&user] {
            return user.finish() && user.session().view()->scores.networks.at(0).error.has_value();
        };
        write("0.5");
        user.document().edit("Add",
                             [&](Experiment& own) { addOutputsFile(own, files.at("out/m.csv"), "Mine"); });
        QVERIFY(isScored());
        user.document().edit("Samples", [](Experiment& own) { own.training.samples = 40; });
        user.document().edit("Threshold", [](Experiment& own) { own.decision.rejectBelow = 0.7; });
        QVERIFY(!isScored() && user.scene().networks[0].isOutOfDate());

        QVERIFY(QDir(files.path("out")).removeRecursively());
        QTRY_VERIFY(user.finish() && !user.scene().networks[0].isOutOfDate());
        write("0.25");
        QTRY_VERIFY(isScored());
        user.document().undoStack().undo();
        QVERIFY(isScored());
        user.document().undoStack().undo();
        QVERIFY(!isScored());
    }
};

PLAB_SUITE(ReachTest)

}  // namespace plab::testing

#include "reach_test.moc"
