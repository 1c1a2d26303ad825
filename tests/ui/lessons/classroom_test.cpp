#include <QDialogButtonBox>
#include <QHeaderView>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>

#include "core/io/documents/curriculum.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lessons/marks_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab::testing {

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aClickerWalksIntoTheNextLessonWithoutAQuestion() {
        WindowDriver user(loadExample(lessonNames()[0]));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        QTest::qWait(0);
        user.type("Right: Prior", "0.25");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.named<QLabel>("Step text").text(), "<b>0.250</b>");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.contents().title, exampleTitle(lessonNames()[1]));
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.contents().place.step, 5);
        QVERIFY(user.window.isFullScreen());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window.isFullScreen());
    }

    void exploringCanBeUndoneAfterGoingOn() {
        WindowDriver user(loadExample(lessonNames()[12]));
        user.click("Explore freely");
        user.type("Samples", "123");
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.experiment().training.samples, 8000);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.experiment().training.samples, 123);
    }

    void aCapturedStepShowsItsTextAsText() {
        WindowDriver user;
        onNextDialog([&](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("<img src='a.png'> errs {true:error}");
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        user.choose("Capture as a New Step…");
        QVERIFY(user.settle());
        QCOMPARE(user.named<QLabel>("Step text").text(), "&lt;img src='a.png'&gt; errs <b>15.9%</b>");
        QVERIFY(user.document().isModified());
    }

    void theEditorFlagsAMistypedNumberAndInsertsOneFromItsList() {
        WindowDriver user;
        QString fault;
        onNextDialog([&](QWidget& dialog) {
            const QList<QPlainTextEdit*> fields = dialog.findChildren<QPlainTextEdit*>();
            const auto labels = dialog.findChildren<QLabel*>();
            const QLabel* faults = *std::ranges::find(labels, "Faults", &QLabel::accessibleDescription);
            fields[0]->setPlainText("é {MLP:Rigt@1}");
            fault = faults->text() + fields[0]->extraSelections().at(0).cursor.selectedText();
            fields[0]->clear();
            QVERIFY(faults->isHidden());
            dialog.activateWindow();
            fields[2]->setFocus();
            QTRY_COMPARE(QApplication::focusWidget(), fields[2]);
            const auto actions = dialog.findChildren<QAction*>();
            (*std::ranges::find(actions, "Error", &QAction::text))->trigger();
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        user.choose("Capture as a New Step…");
        CHECK_CONTAINS(fault, "Did you mean \"Right\"?{MLP:Rigt@1}");
        QVERIFY(user.settle());
        QCOMPARE(user.named("Equation").accessibleDescription(), "15.9%");
    }

    void aSavedLessonOpensWhereItWasSaved() {
        const Scratch files;
        saveDocument(atStep(loadExample(lessonNames()[0]), 3), files.at("week 1.plab"));
        WindowDriver user;
        user.open(files.path("week 1.plab"));
        QCOMPARE(user.contents().place.step, 3);
        QVERIFY(!user.document().isModified());
    }

    void theHomeworksControlsAreWork() {
        WindowDriver user;
        user.choose("Open the Homework");
        user.press(Qt::Key_PageDown);
        QTest::qWait(0);
        user.type("Samples", "400");
        QVERIFY(user.document().isModified());
    }

    void aFolderIsMarkedFromTheMenu() {
        const Scratch files;
        files.put("in/ann.plab", documentText(exampleContents("pair", {"training.samples=90"})));
        WindowDriver user;
        onNextDialog([&](QWidget& chooser) {
            typePath(chooser, files.path("in"));
            onNextDialog([&](QWidget& marks) {
                onNextDialog([&](QWidget& saver) { typePath(saver, files.path("marks.csv")); });
                pressWhenReady(marks, "&Save as CSV…");
                QTRY_VERIFY(QFile::exists(files.path("marks.csv")));
                QVERIFY(marks.isVisible());
                marks.close();
            });
        });
        user.choose("Mark Handed-in Work…");
        const QByteArray row = contentsOf(files.path("marks.csv")).split('\n').value(1);
        QVERIFY2(row.startsWith("ann.plab,MLP,finished,1,90,") && row.endsWith(",training.samples=90"), row);
    }

    void homeworkIsSolvedAndHandedIn() {
        const Scratch files;
        WindowDriver user(atStep(loadExample(ownModelHomeworkName), 1));
        QVERIFY(user.finish());
        CHECK_CONTAINS(user.window.findChild<QLabel*>("goal")->text(), "Goal not yet met");
        user.document().edit({}, [](Experiment& whole) {
            whole = experimentWith(whole, {{"networks.k-NN.k", "40"}});
        });
        QTest::keyClicks(&user.named("Your answer"), "Too noisy");
        QVERIFY(user.finish());
        CHECK_CONTAINS(user.window.findChild<QLabel*>("goal")->text(), "Goal met");
        QCOMPARE(user.document().undoStack().count(), 2);
        user.document().typeAnswer("");
        user.document().undoStack().undo();
        QCOMPARE(user.contents().lesson.steps[0].answer, "Too noisy");
        user.session().goToStep(2);
        onNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Ann");
            onNextDialog([&](QWidget& saver) { typePath(saver, files.path("ann.plab")); });
            pressWhenReady(dialog, "&Save the File…");
        });
        user.choose("Hand In…");
        const std::vector<MarkRow> rows =
            markFiles({files.at("ann.plab")}, loadExample(ownModelHomeworkName), neverCancel);
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0].student + ": " + rows[0].answer + ": " + rows[0].changes,
                 "Ann: Too noisy: networks.k-NN.k=40");
        QVERIFY(rows[0].verdict == GoalVerdict::Met && rows[1].verdict == GoalVerdict::Missed &&
                rows[0].remarks.empty());
    }

    void theMarksSortByNumber() {
        WindowDriver user;
        const MarksDialog marks({{.file = "a", .step = 10}, {.file = "b", .step = 9}}, user.document(),
                                &user.window);
        auto& table = *marks.findChild<QTableWidget*>();
        QCOMPARE(table.item(0, 0)->text(), "a");
        table.sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(table.item(0, 0)->text(), "b");
    }

    void aLongListOfChangesIsShownWhole() {
        WindowDriver user;
        const QString changes = QString("networks.MLP.hidden=[24]; ").repeated(12);
        const MarkRow changed{.file = "b.plab", .changes = changes.toStdString()};
        MarksDialog marks({{.file = "a.plab"}, changed, changed}, user.document(), &user.window);
        marks.show();
        const auto& table = *marks.findChild<QTableWidget*>();
        const int last = table.columnCount() - 1;
        const QRect needed =
            table.fontMetrics().boundingRect(0, 0, table.columnWidth(last), 0, Qt::TextWordWrap, changes);
        CHECK_BELOW(needed.height(), table.rowHeight(1) + 1);
        CHECK_BELOW(table.rowHeight(0), table.rowHeight(1));

        CHECK_BELOW(table.columnViewportPosition(last) + table.columnWidth(last),
                    table.viewport()->width() + 1);
        for (int column = 0; column < last; ++column) {
            CHECK_BELOW(table.horizontalHeader()->sectionSizeHint(column), table.columnWidth(column) + 1);
        }
    }

    void aSketchIsOneUndoStepAndIsScoredOnTheReveal() {
        WindowDriver user;
        user.press(Qt::Key_T);
        QVERIFY(user.finish());
        WindowDriver::drag(user.plots(), user.pixelOf("posteriors", -1.5, 0.02),
                           user.pixelOf("posteriors", 1.5, 0.98));
        QCOMPARE(user.document().undoStack().count(), 1);
        user.press(Qt::Key_T);
        QVERIFY(user.settle());
        CHECK_BELOW(valueOf(user.session().view()->scores.guess->posteriorRms), 0.08);
    }

    void oneKeyEnlargesAPlotAndPutsItBack() {
        WindowDriver user;
        QVERIFY(user.finish());
        user.press(Qt::Key_E);
        QCOMPARE(user.session().plot(), "posteriors");
        user.press(Qt::Key_E);
        QCOMPARE(user.session().plot(), "overview");
    }

    void aPictureRestoresItsExperimentAndIsNeverSavedOver() {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.png"), folder.filePath("a.svg")}) {
            QCOMPARE(runProgram({"export", "pair", "--set", "title=</svg> & <metadata>", "--set", "seed=9",
                                 "--set", "view.timeline=40", "--plot", "sum", "-o", path})
                         .status,
                     0);
            QVERIFY(!QImageReader(path).read().isNull() || path.endsWith("svg"));
            QCOMPARE(runProgram({"run", path, "--json"}).out,
                     runProgram({"run", "pair", "--set", "seed=9", "--json"}).out);
            QCOMPARE(runProgram({"export", path, "-o", folder.filePath("again." + path.right(3))}).status, 0);
            QCOMPARE(contentsOf(folder.filePath("again." + path.right(3))), contentsOf(path));
            WindowDriver user;
            user.open(path);
            QCOMPARE(user.session().playback().tick(), 80);
            QCOMPARE(user.session().plot(), "sum");
            QVERIFY(user.document().path().isEmpty());
            QCOMPARE(runProgram({"export", "pair", "--bare", "-o", path}).status, 0);
            CHECK_CONTAINS(runProgram({"run", path}).err, "carries no experiment");
        }
    }

    void foldersGetEveryPlotOrEveryFrame() {
        const QTemporaryDir folder;
        WindowDriver user;
        QVERIFY(user.finish());
        onNextDialog([&](QWidget& dialog) {
            for (auto* field : dialog.findChildren<QLineEdit*>()) {
                if (field->accessibleName() == "Folder") {
                    field->setText(folder.filePath("all"));
                }
            }
            static_cast<void>(QMetaObject::invokeMethod(dialog.findChild<QDialogButtonBox*>(), "accepted"));
        });
        user.choose("Export All…");
        QVERIFY(QFile::exists(folder.filePath("all/roc.png")));
        QCOMPARE(contentsOf(folder.filePath("all/scores.csv")).count('\n'), 5);
        QCOMPARE(runProgram({"export", "pair", "--frames", "3", "-o", folder.filePath("frames")}).status, 0);
        QCOMPARE(QDir(folder.filePath("frames")).entryList(QDir::Files),
                 QStringList({"frame-001.png", "frame-002.png", "frame-003.png"}));
        QVERIFY(loadDocument(folder.filePath("frames/frame-002.png").toStdString()).view.timeline == 50);
    }
};

PLAB_SUITE(ClassroomTest)

}  // namespace plab::testing

#include "classroom_test.moc"
