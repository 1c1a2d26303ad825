#include <QClipboard>
#include <QFileDialog>

#include "core/io/documents/curriculum.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class SafeDefaultsTest : public QObject {
    Q_OBJECT

    static constexpr const char* named =
        "who,u,class\nAnn Abel,1.5,a\nBo Berg,2.5,b\nCy Cole,0.5,a\nDi Dunn,3.5,b\n";

    static void acceptColumns(WindowDriver& user) {
        onNextDialog([](QWidget& dialog) { pressWhenReady(dialog, "&Use This Table"); });
        user.choose("Columns and Reading…");
    }

private slots:
    void savingAsksAboutTheNameWithItsExtension() {
        const Scratch files;
        files.put("thesis.plab", "{}");
        WindowDriver user;
        const Answerer answerer({"Cancel"});
        onNextDialog([&files](QWidget& dialog) {
            // A native dialog would leave the extension to Qt, and so ask about the wrong name.
            QVERIFY(static_cast<QFileDialog&>(dialog).testOption(QFileDialog::DontConfirmOverwrite));
            typePath(dialog, files.path("thesis"));
        });
        user.choose("Save As…");
        CHECK_CONTAINS(answerer.asked.join(""), "“thesis.plab” exists already");
        QCOMPARE(contentsOf(files.path("thesis.plab")), "{}");
    }

    void rowsGoIntoADocumentOnlyIfAskedAndOnlyThoseInUse() {
        const Scratch files;
        WindowDriver user(loadSource(files.put("t.csv", named).toStdString()));
        user.session().pin();
        files.put("t.csv", "u,class\n1.5,a\n2.5,b\n0.5,a\n3.5,b\n");
        acceptColumns(user);
        QVERIFY(documentText(user.contents()).find("1.5,a") == std::string::npos);

        WindowDriver other(loadSource(files.put("t.csv", named).toStdString()));
        other.session().pin();
        files.put("t.csv", "u,class\n7.5,a\n2.5,b\n0.5,a\n3.5,b\n");
        const Answerer answerer({"Keep the Earlier Rows"});
        acceptColumns(other);
        const std::string text = documentText(other.contents());
        QCOMPARE(answerer.asked.size(), 1);
        QVERIFY(text.find("Abel") == std::string::npos);
        QCOMPARE(ownTable(parseDocument(text).pins.at(0).experiment).data->rows->inputs(0, 0), 1.5);
    }

    void aPastedTableOutlivesFittedLikelihoodsAndASave() {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(named);
        onNextDialog([](QWidget& dialog) { pressWhenReady(dialog, "&Use This Table"); });
        user.choose("Paste a Table");
        QTRY_VERIFY((tableOf(user.experiment()) != nullptr));
        user.choose("Fit Likelihoods to This Data");
        const DocumentContents saved = parseDocument(documentText(user.contents()));
        QCOMPARE(saved.setAside.size(), 1);
        QCOMPARE(ownTable(saved.setAside[0].setup.experiment).data->rows->size(), 4);
    }

    void aHomeworksProblemChangesInEveryStepAndItsPlotsStay() {
        WindowDriver user(loadExample(homeworkName));
        const std::string plots = user.contents().lesson.steps[0].plot;
        user.choose("Explore Freely");
        user.type("Class 1 component 1 mean", "-5");
        user.type("Samples", "777");
        user.choose("Use This Problem in Every Step");
        const DocumentContents saved = parseDocument(documentText(user.contents()));
        for (const LessonStep& step : saved.lesson.steps) {
            QCOMPARE(placement(ownProblem(step.setup.experiment).likelihoods[0][0].shape).centre, -5);
            QVERIFY(step.setup.experiment.training.samples != 777);
        }
        user.choose("Recapture This Step");
        QCOMPARE(user.contents().lesson.steps[0].plot, plots);
    }

    void theMarksOpenRightlyInASpreadsheet() {
        const Scratch files;
        files.put("in/zoë.plab", "{}");
        WindowDriver user;
        onNextDialog([&files](QWidget& chooser) {
            auto* timer = new QTimer(qApp);
            QObject::connect(timer, &QTimer::timeout, [timer, &files] {
                if (QWidget* marks = QApplication::activeModalWidget();
                    marks != nullptr && marks->windowTitle() == "Marks") {
                    timer->stop();
                    onNextDialog([&files](QWidget& saver) { typePath(saver, files.path("marks")); });
                    pressWhenReady(*marks, "&Save as CSV…");
                    QTRY_VERIFY(QFile::exists(files.path("marks.csv")));
                    marks->close();
                }
            });
            timer->start(1);
            typePath(chooser, files.path("in"));
        });
        user.choose("Mark Handed-in Work…");
        QVERIFY(contentsOf(files.path("marks.csv")).startsWith("\uFEFFfile,"));
    }

    void aCopyIsOfTheDocumentThatWasJustOpened() {
        WindowDriver user;
        QVERIFY(user.finish());
        DocumentContents next = exampleContents("paper-three-class", {"view.timeline=100"});
        user.document().reset(next);
        user.choose("Copy Plots");
        const QImage atOnce = QGuiApplication::clipboard()->image();
        QVERIFY(user.settle());
        user.choose("Copy Plots");
        QVERIFY(!atOnce.isNull() && atOnce == QGuiApplication::clipboard()->image());
    }
};

PLAB_SUITE(SafeDefaultsTest)

}  // namespace plab::testing

#include "safe_defaults_test.moc"
