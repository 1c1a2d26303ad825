#include <QAbstractButton>
#include <QAccessible>

#include "core/plots/tabs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/canvas/handle_places.h"
#include "ui/render/glyphs.h"

namespace plab::testing {

class AccessibilityTest : public QObject {
    Q_OBJECT

    /// Goes down the tree that a screen reader is given.
    static void collectNameless(QAccessibleInterface& part, QStringList& nameless, int& controls) {
        const auto* widget = qobject_cast<QWidget*>(part.object());
        if (widget == nullptr || !widget->isVisible()) {
            return;
        }
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
            ++controls;
            if (part.text(QAccessible::Name).isEmpty()) {
                nameless.append(
                    QString("%1 in %2")
                        .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
            }
        }
        for (int child = 0; child < part.childCount(); ++child) {
            collectNameless(*part.child(child), nameless, controls);
        }
    }

    static QString namelessIn(QWidget& window) {
        QStringList nameless;
        int controls = 0;
        collectNameless(*QAccessible::queryAccessibleInterface(&window), nameless, controls);
        return controls < 1 ? "no controls" : nameless.join(", ");
    }

private slots:
    void everyControlHasAName() {
        for (const char* name : {"words", "two-inputs-ripley", "led", "crabs"}) {
            WindowDriver user(exampleContents(name, {"training.samples=100"}));
            user.click("More settings");
            user.click("More settings of the training data");
            for (const Selection::Kind kind : {Selection::Kind::Class, Selection::Kind::Network}) {
                user.session().selection().choose({kind, 0});
                QTest::qWait(0);
                QCOMPARE(namelessIn(user.window), "");
            }
            for (const TabInfo& tab : tabList()) {
                user.session().setPlot(tab.plot);
                QTest::qWait(0);
                QCOMPARE(namelessIn(user.window), "");
            }
        }
    }

    void soHasEveryControlOfADialog() {
        WindowDriver user(exampleContents("crabs"));
        QVERIFY(user.finish());
        for (const char* command : {"Examples…", "Lessons…", "Search…", "Export…", "Capture as a New Step…",
                                    "Columns and Reading…"}) {
            QString nameless = "no dialog";
            onNextDialog([&nameless](QWidget& dialog) {
                nameless = namelessIn(dialog);
                dialog.close();
            });
            user.choose(command);
            QVERIFY2(nameless.isEmpty(), qPrintable(command + nameless));
        }
    }

    void aHandleIsMovedWithTheArrowKeys() {
        WindowDriver user(loadExample(openingExample));
        QVERIFY(user.finish());
        user.plots().clearFocus();
        user.plots().setFocus(Qt::TabFocusReason);
        CHECK_CONTAINS(user.plots().accessibleName(), "centre of Healthy, at -1");
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(user.settle());
        const double mean = std::get<Gaussian>(ownProblem(user.experiment()).likelihoods[0][0].shape).mean[0];
        CHECK_NEAR(user.pixelOf("likelihoods", mean, 0).x() - user.pixelOf("likelihoods", -1, 0).x(), -50,
                   10);
        user.press(Qt::Key_Tab);
        CHECK_CONTAINS(user.plots().accessibleName(), "width of Healthy");
        user.press(Qt::Key_Return);
        QVERIFY(user.session().selection().is(Selection::Kind::Class, 0));
    }

    void thePlotsSayWhereTheDecisionChangesAndHowFarTheNetworkIs() {
        WindowDriver user(
            exampleContents(openingExample, {"classes.1.likelihood.0.mean=3", "decision.reject_below=0"}));
        QVERIFY(user.finish());
        CHECK_CONTAINS(user.plots().accessibleDescription(), "Bayes changes at 1;");
        CHECK_CONTAINS(user.plots().accessibleDescription(), "MLP is 0.0");
    }

    void handlesOnOneSpotCanEachBeHeld() {
        WindowDriver user(exampleContents(openingExample, {"classes.0.likelihood.0.mean=1"}));
        QVERIFY(user.finish());
        const Panel& panel = user.plots().figure().panels[0];
        const std::vector<QPointF> places = handlePlaces(panel, user.plots().frames()[0]);
        QCOMPARE(places.size(), 4U);
        for (std::size_t i = 0; i < places.size(); ++i) {
            QCOMPARE(handleAt(places[i], panel, user.plots().frames()[0]), &panel.handles[i]);
        }
    }

    void classesCanBeToldApartWithoutColour() {
        WindowDriver user(loadExample(openingExample));
        const auto namesOnPlot = [&user] {
            return std::ranges::count(user.panel("posteriors").labels, "Sick", &Label::text);
        };
        for (const int expected : {1, 0}) {
            user.choose("Classes by Shape as Well as Colour");
            QVERIFY(user.finish());
            QCOMPARE(namesOnPlot(), expected);
        }
    }

    void aCharacterThatNoFontHasIsNamed() {
        QCOMPARE(missingGlyphsNote(QString("Größe рак")), "");
#ifndef Q_OS_WIN  // Wine has no fonts for these, and the Debian packages bring them
        QCOMPARE(missingGlyphsNote(QString("健康 स्वस्थ")), "");
#endif
        CHECK_CONTAINS(missingGlyphsNote(QString("a\U0010FFFD")), "U+10FFFD");
    }
};

PLAB_SUITE(AccessibilityTest)

}  // namespace plab::testing

#include "accessibility_test.moc"
