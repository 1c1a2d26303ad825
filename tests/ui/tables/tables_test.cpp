#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/tables/table_dialog.h"

namespace plab::testing {

class TablesTest : public QObject {
    Q_OBJECT

    template <class Widget>
    static Widget& within(QWidget& dialog, const QString& name) {
        const QList<Widget*> all = dialog.findChildren<Widget*>();
        return **std::ranges::find(
            all, name,
            std::is_same_v<Widget, QLabel> ? &QWidget::accessibleDescription : &QWidget::accessibleName);
    }

private slots:
    void aPastedTableIsPreviewedCorrectedAndEmbedded() {
        WindowDriver user;
        QGuiApplication::clipboard()->setText("len\tclass\n1,250\ta\n2,500\ta\n3,750\tb\n4,125\tb\n");
        QString problem;
        onNextDialog([&problem](QWidget& dialog) {
            auto& label = within<QLabel>(dialog, "Problem");
            QTRY_VERIFY(label.isVisible());
            problem = label.text();
            QTest::keyClicks(&within<QComboBox>(dialog, "Decimal mark"), "C");
            pressWhenReady(dialog, "&Use This Table");
        });
        user.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY((tableOf(user.experiment()) != nullptr));
        CHECK_CONTAINS(problem, "could be a decimal mark");
        QCOMPARE(ownTable(user.experiment()).data->rows->inputs(0), 1.25);
        QVERIFY(ownTable(user.experiment()).isEmbedded && user.document().isModified());
        QVERIFY(user.finish());
        QCOMPARE(user.panel("likelihoods").title, "Class histograms");
    }

    void aModelsProbabilitiesAreCheckedFromThePreview() {
        WindowDriver user;
        QGuiApplication::clipboard()->setText("y_true,y_prob,y_pred\n0,0.2,0\n0,0.6,1\n1,0.9,1\n1,0.7,1\n");
        onNextDialog([](QWidget& dialog) {
            auto& given = within<QCheckBox>(dialog, "Given outputs");
            QTRY_VERIFY(given.isVisible());
            given.click();
            pressWhenReady(dialog, "&Use This Table");
        });
        user.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY((tableOf(user.experiment()) != nullptr));
        QVERIFY(user.finish());
        QCOMPARE(user.panel("reliability").title, "Reliability of Given");
        QCOMPARE(user.session().view()->scores.networks.at(0).error, 0.25);

        onNextDialog([](QWidget& dialog) {
            auto& given = within<QCheckBox>(dialog, "Given outputs");
            QTRY_VERIFY(given.isVisible());
            given.click();
            pressWhenReady(dialog, "&Use This Table");
        });
        user.click("Columns…");
        QVERIFY(user.experiment().networks.empty() && inputCount(user.experiment()) == 1);
        CHECK_CONTAINS(user.message(), "nothing for Given");
        user.document().undoStack().undo();
        QVERIFY(parseDocument(documentText(user.contents())).experiment.networks ==
                user.experiment().networks);
    }

    void columnsAreChangedAndFittedAndUndone() {
        WindowDriver user(loadExample("crabs"));
        const Experiment first = user.experiment();
        onNextDialog([](QWidget& dialog) {
            chooseRole(dialog, 2, "input");
            pressWhenReady(dialog, "&Use This Table");
        });
        user.click("Columns…");
        QCOMPARE(inputCount(user.experiment()), 3);
        user.choose("Fit Likelihoods to This Data");
        CHECK_CONTAINS(user.message(), "one or two inputs");
        user.document().undoStack().undo();
        user.choose("Fit Likelihoods to This Data");
        user.type("Class 1 component 1 mean of x1", "25");
        QVERIFY(user.finish() && user.session().view()->scores.networks[0].posteriorRms);
        user.document().undoStack().setIndex(0);
        QVERIFY(user.finish() && user.experiment() == first);
    }

    void rolesAndTheEncodingAreChosenInThePreview() {
        const Scratch files;
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            QTRY_VERIFY(within<QLabel>(dialog, "Problem").text().contains("table.encoding"));
            auto& encoding = within<QComboBox>(dialog, "Encoding");
            encoding.setCurrentIndex(encoding.findData("windows-1251"));
            chooseRole(dialog, 1, "given output");
            chooseRole(dialog, 2, "count");
            pressWhenReady(dialog, "&Use This Table");
        });
        user.open(
            files.put("t.csv", "class,guess,people\n\xE4\xE0,0.9,3\n\xE4\xE0,0.4,1\n\xED\xE5\xF2,0.2,6\n"));
        QVERIFY(user.finish());
        QCOMPARE(namesOf(user.experiment().classes), (std::vector<std::string>{"да", "нет"}));
        CHECK_NEAR(valueOf(user.session().view()->scores.networks.at(0).sensitivity), 0.75, 1e-12);
    }

    void classesAreRenamedAndReorderedWithTheirScores() {
        WindowDriver user(parseDocument(
            R"({"table": {"text": "class,p_a\na,0.9\na,0.4\nb,0.2\nb,0.1\nb,0.3\n", "held_out": 1}, "networks": [{"kind": "given"}], "decision": {"loss": [[0, 3], [1, 0]]}})"));
        QVERIFY(user.finish());
        const Scores before = user.session().view()->scores.networks[0];
        user.click("More settings of the priors");
        user.type("Class 1 name", "Ill");
        user.click("Move class 2 up");
        QVERIFY(user.finish());
        const Experiment saved = parseDocument(documentText(user.contents())).experiment;
        QCOMPARE(namesOf(saved.classes), (std::vector<std::string>{"b", "Ill"}));
        QCOMPARE(positiveName(saved), "Ill");
        CHECK_NEAR(valueOf(scoresOf(saved).networks[0].risk), valueOf(before.risk), 1e-12);
        CHECK_NEAR(valueOf(scoresOf(saved).networks[0].ppv), valueOf(before.ppv), 1e-12);
    }

    void aMovedTableIsOfferedToBeFound() {
        const Scratch files;
        saveDocument(loadSource(files.put("a.csv", sampledCsv("pair", 40)).toStdString()),
                     files.at("d.plab"));
        QFile::rename(files.path("a.csv"), files.path("b.csv"));
        WindowDriver user;
        onNextDialog([&files](QWidget& question) {
            onNextDialog([&files](QWidget& chooser) {
                chooser.findChild<QLineEdit*>()->setText(files.path("b.csv"));
                static_cast<QDialog&>(chooser).accept();
            });
            pressWhenReady(question, "&Find the Table…");
        });
        user.open(files.path("d.plab"));
        QCOMPARE(ownTable(user.experiment()).source.file.path, files.at("b.csv"));
        QVERIFY(user.document().isModified());
    }
};

PLAB_SUITE(TablesTest)

}  // namespace plab::testing

#include "tables_test.moc"
