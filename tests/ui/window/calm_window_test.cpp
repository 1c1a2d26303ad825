#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScrollBar>
#include <QSlider>

#include "core/io/documents/curriculum.h"
#include "core/plots/tabs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lessons/example_gallery.h"
#include "ui/window/manual_view.h"

namespace plab::testing {

class CalmWindowTest : public QObject {
    Q_OBJECT

    static int controlsInView(const QWidget& window) {
        return static_cast<int>(
            std::ranges::count_if(window.findChildren<QWidget*>(), [](const QWidget* widget) {
                const auto isOne = [widget](const char* kind) { return widget->inherits(kind); };
                return widget->isVisible() &&
                       std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QComboBox", "QSlider",
                                                      "QTabBar", "QTableView"},
                                           isOne);
            }));
    }

    static void searchFor(WindowDriver& user, const QString& words, const QString& value = {}) {
        onNextDialog([&](QWidget& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            for (const QString& typed : value.isEmpty() ? QStringList{words} : QStringList{words, value}) {
                QTest::keyClicks(dialog.focusWidget(), typed);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            }
        });
        user.choose("Search…");
    }

private slots:
    void theFirstScreenIsCalm() {
        WindowDriver user(loadExample(openingExample));
        user.window.resize(1280, 720);
        user.window.welcome(openingExample);
        QVERIFY(user.finish());
        const QSize plots = user.plots().size();
        const double share = plots.width() * plots.height() / (1280.0 * 720);
        qInfo() << controlsInView(user.window) << "controls; the plots fill" << share;
        QVERIFY(controlsInView(user.window) <= 25);
        QVERIFY(user.window.menus().actions().size() <= 6);
        CHECK_BELOW(2.0 / 3, share);
        QCOMPARE(std::ranges::count_if(user.panel("posteriors").curves,
                                       [](const Curve& curve) { return curve.series.starts_with("MLP"); }),
                 2);
    }

    void aClickKeepsOneCaseOfManyInputs() {
        WindowDriver user(
            exampleContents("waveform", {"training.samples=300", "networks=[{'kind': 'logistic'}]"}));
        QVERIFY(user.finish());
        const Cases dots = *user.panel("agreement").cases;
        const std::array<double, 2> place = *std::ranges::min_element(
            dots.places, {}, [](const auto& each) { return std::abs(each[0] - 0.5); });
        const QPoint pixel = user.pixelOf("agreement", place[0], place[1]);
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, pixel);
        const std::vector<double> kept = parseDocument(documentText(user.contents())).view.probe;
        QCOMPARE(kept.size(), 21U);
        const Cases::Places lit = dots.locate(toPoints(kept).transpose());
        CHECK_NEAR(lit[0][0] + lit[1][0] + lit[2][0], 1, 1e-9);
        QVERIFY(std::ranges::any_of(lit, [&place](const auto& each) {
            return std::hypot(each[0] - place[0], each[1] - place[1]) < 0.01;
        }));
        QVERIFY(user.finish());
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, pixel);
        QVERIFY(user.contents().view.probe.empty());
    }

    void deleteRemovesTheChosenNetwork() {
        WindowDriver user;
        user.click("Choose network 2");
        QTest::qWait(0);
        user.press(Qt::Key_Delete);
        QCOMPARE(namesOf(user.experiment().networks), (std::vector<std::string>{"MLP", "GMDH"}));
    }

    void aClassAnInputAndANetworkAreEachOneCommand() {
        WindowDriver user(loadExample(openingExample));
        user.click("Add a class");
        QVERIFY(user.session().selection().is(Selection::Kind::Class, 2));
        user.click("Add an input");
        user.choose("RBF: " + QString(RbfOptions::name.description));
        QVERIFY(user.finish());
        QCOMPARE(user.scene().experiment.classes.size(), 3U);
        QCOMPARE(inputCount(user.scene().experiment), 2);
        QVERIFY(user.scene().networks.at(1).isCurrent());
    }

    void aHandleOrACurveChoosesItsEntry() {
        WindowDriver user(loadExample(openingExample));
        QVERIFY(user.finish());
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, user.pixelOf("likelihoods", 1, 0.3989));
        QVERIFY(user.session().selection().is(Selection::Kind::Class, 1));
        const double output = user.scene().networks[0].predictor()(toPoints({0.3}))(1, 0);
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, user.pixelOf("posteriors", 0.3, output));
        QVERIFY(user.session().selection().is(Selection::Kind::Network, 0));
        QVERIFY(!user.document().isModified());
    }

    void halfTypedTextOutlivesAnAddition() {
        WindowDriver user(loadExample(openingExample));
        auto& name = user.named<QLineEdit>("Class 1 name");
        name.setFocus();
        name.selectAll();
        QTest::keyClicks(&name, "Well");
        user.click("Add a class");
        QCOMPARE(user.experiment().classes[0].name, "Well");
    }

    void aCardStaysWhileItsSliderIsHeld() {
        WindowDriver user(exampleContents(openingExample, {"decision.temperature=2"}));
        const QPointer slider = &user.named<QSlider>("Temperature slider");
        slider->setSliderDown(true);
        user.document().edit({}, [](Experiment& experiment) { experiment.decision.temperature = 1; });
        QVERIFY(slider->isVisible());
        slider->setSliderDown(false);
        QVERIFY(!user.document().inGesture());
    }

    void homeworkUnderAnotherTitleStillKeepsItsAnswers() {
        WindowDriver user(exampleContents(homeworkName, {"title=Ann's"}));
        QCOMPARE(user.document().offeredControls(), OfferedControls::AreWork);
    }

    void searchRunsACommandAndChangesASetting() {
        WindowDriver user(loadExample(openingExample));
        searchFor(user, "new weights");
        QCOMPARE(user.experiment().training.weightsDraw, 1U);
        searchFor(user, "label noise", "3%");
        QCOMPARE(user.experiment().training.labelNoise, 0.03);
    }

    void theSweepsTabStartsItsOwnSweepWhichIsNoUnsavedWork() {
        WindowDriver user(exampleContents("pair", {R"(networks=[{"kind": "linear"}])"}));
        user.session().setPlot("sweep");
        QVERIFY(user.finish());
        QVERIFY(user.session().view()->sweep->runs.size() > 10);
        QVERIFY(!user.document().isModified());
        QVERIFY(user.plots().figure().panels[0].y.range.low >= 0);
    }

    void aCircleIsRoundInAWindowOfAnyShape() {
        WindowDriver user(loadExample("haykin"));
        for (const QSize size : {QSize(1280, 690), QSize(1100, 1000)}) {
            user.window.resize(size);
            QVERIFY(user.finish());
            const QPoint unit = user.pixelOf("likelihoods", 100, 100) - user.pixelOf("likelihoods", 0, 0);
            CHECK_NEAR(-1.0 * unit.x() / unit.y(), 1, 0.01);
        }
    }

    void theGalleryHasEveryExampleAndTheRecentDocuments() {
        const QString own = QString(POSTERIORLAB_SOURCES) + "/docs/glucose.plab";
        const ExampleGallery gallery({own, "gone.plab"}, nullptr);
        const auto* list = gallery.findChild<QListWidget*>();
        QCOMPARE(gallery.chosenPath(), own);
        QVERIFY(list->findItems("gone.plab", Qt::MatchExactly).isEmpty());
        for (const std::string& name : exampleNames()) {
            const bool isLesson = !loadExample(name).lesson.steps.empty();
            QVERIFY2(
                isLesson ||
                    !list->findItems(QString::fromStdString(exampleTitle(name)), Qt::MatchExactly).isEmpty(),
                name.c_str());
        }
        QTRY_VERIFY_WITH_TIMEOUT(!list->item(1)->data(Qt::DecorationRole).isNull(), 60'000);
    }

    void noTabWidensANarrowWindow() {
        for (const char* name : {"pair", "twonorm", "two-inputs-ripley", "crabs"}) {
            WindowDriver user(example(name));
            for (const TabInfo& tab : tabList()) {
                user.window.resize(1024, 640);
                user.session().setPlot(tab.plot);
                QTest::qWait(50);
                QVERIFY2(
                    user.window.width() == 1024,
                    qPrintable(QString("%1, %2: %3").arg(name, tab.plot.c_str()).arg(user.window.width())));
            }
        }
    }

    void helpHasAPageAndAHeadingForEveryTab() {
        ManualView manual;
        manual.resize(800, 300);
        manual.show();
        for (const TabInfo& tab : tabList()) {
            const QString page = manualPageFor(exampleContents("pair", {"view.plot=" + tab.plot}));
            manual.open(page);
            QVERIFY2(manual.toPlainText().size() > 1000, qPrintable(page));
            QCOMPARE(manual.verticalScrollBar()->value() > 0, page.contains('#'));
        }
    }
};

PLAB_SUITE(CalmWindowTest)

}  // namespace plab::testing

#include "calm_window_test.moc"
