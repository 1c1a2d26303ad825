#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>

#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static QComboBox& choiceOffering(QWidget& dialog, const char* key) {
        const QList<QComboBox*> boxes = dialog.findChildren<QComboBox*>();
        return **std::ranges::find_if(boxes, [key](QComboBox* box) { return box->findData(key) >= 0; });
    }

    static void choose(QWidget& dialog, const char* key) {
        QComboBox& box = choiceOffering(dialog, key);
        box.setCurrentIndex(box.findData(key));
    }

private slots:
    void itSavesAndCopies() {
        const QTemporaryDir folder;
        WindowDriver user;
        QVERIFY(user.finish());
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().width(), 1920);
        onNextDialog([&](QWidget& dialog) {
            onNextDialog([&](QWidget& chooser) { typePath(chooser, folder.filePath("plot.png")); });
            pressWhenReady(dialog, "&Save…");
        });
        user.click("Export…");
        QCOMPARE(QImage(folder.filePath("plot.png")).size(), QSize(1920, 1360));
    }

    void theNameSuggestedForAStackOfPlotsNamesNoFolder() {
        WindowDriver user;
        user.openExample("lesson-02-outputs-are-posteriors");
        QVERIFY(user.finish());
        QString suggested;
        onNextDialog([&](QWidget& dialog) {
            onNextDialog([&](QWidget& chooser) {
                suggested = chooser.findChild<QLineEdit*>("fileNameEdit")->text();
                chooser.close();
            });
            pressWhenReady(dialog, "&Save…");
            dialog.close();
        });
        user.choose("Export…");
        QVERIFY2(suggested.endsWith("-posteriors-likelihoods-posteriors.png"), qPrintable(suggested));
    }

    void everyPlotsNameIsShownWhole() {
        WindowDriver user;
        QVERIFY(user.finish());
        int spare = -1;
        onNextDialog([&](QWidget& dialog) {
            const QComboBox& plots = choiceOffering(dialog, "likelihoods");
            spare = plots.width() - plots.sizeHint().width();
            dialog.close();
        });
        user.choose("Export…");
        QVERIFY2(spare >= 0, qPrintable(QString::number(spare)));
    }

    void aTypedStyleReachesTheFileAndCanBeUndone() {
        const Scratch files;
        WindowDriver user;
        QVERIFY(user.finish());
        onNextDialog([&](QWidget& dialog) {
            choose(dialog, "posteriors");
            choose(dialog, "svg");
            QTRY_VERIFY_WITH_TIMEOUT(user.named<QLineEdit>("Title").isEnabled(), 60'000);
            user.type("Title", "Screening <at> 40");
            user.type("x range", "-2 to 1,5");
            user.named<QCheckBox>("Show grid").click();
            onNextDialog([&](QWidget& chooser) { typePath(chooser, files.path("plot.svg")); });
            pressWhenReady(dialog, "&Save…");
        });
        user.choose("Export…");
        CHECK_CONTAINS(contentsOf(files.path("plot.svg")), ">Screening &lt;at&gt; 40</text>");
        QVERIFY(user.contents().figure.panels.at("posteriors").xRange == (Interval{-2, 1.5}));
        QVERIFY(user.contents().figure.hidden == std::set{Detail::Grid});
        QCOMPARE(user.document().undoStack().count(), 3);
        user.document().undoStack().setIndex(0);
        QVERIFY(user.contents().figure == FigureStyle{});
    }
};

PLAB_SUITE(ExportDialogTest)

}  // namespace plab::testing

#include "export_dialog_test.moc"
