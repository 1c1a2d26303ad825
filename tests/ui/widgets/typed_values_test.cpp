#include <QTest>

#include "tests/support/suite.h"
#include "ui/lessons/goal_editor.h"
#include "ui/lessons/tick_list.h"
#include "ui/widgets/typed_values.h"

namespace plab::testing {

class TypedValuesTest : public QObject {
    Q_OBJECT

private slots:
    void aGoalTakesEitherDecimalMarkInAnyLocale() {
        for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
            for (const char* typed : {"0,35", "0.35"}) {
                GoalEditor editor(Goal{"log_loss", 1234.5});
                editor.setLocale(language);
                auto* box = editor.findChild<QDoubleSpinBox*>();
                box->interpretText();
                QCOMPARE(editor.goal().value().bound, 1234.5);
                box->selectAll();
                QTest::keyClicks(box, typed);
                QCOMPARE(editor.goal().value().bound, 0.35);
            }
        }
    }

    void aClickOnAChoicesBoxOrWordsTicksIt() {
        TickList list("Scores", {{"", "error", "Error"}}, {});
        list.show();
        const QRect row = list.visualItemRect(list.item(0));
        for (const int x : {10, 50}) {
            for (const int ticked : {1, 0}) {
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + x, row.center().y()});
                QCOMPARE(std::ssize(list.tickedKeys()), ticked);
            }
        }
    }

    void numbersAreReadAsMeant() {
        for (const auto& [text, number] : {std::pair("0,25", 0.25),
                                           {"0,125", 0.125},
                                           {"1,5", 1.5},
                                           {"1.125", 1.125},
                                           {"−1/4", -0.25},
                                           {"1234,567", 1234.567},
                                           {"1,000.5", 1000.5},
                                           {"1.000,5", 1000.5},
                                           {"1 000", 1000},
                                           {"1,000,000", 1e6},
                                           {"1e+30", 1e30}}) {
            QCOMPARE(typedNumber(text, "A loss"), number);
        }
    }

    void whatCouldMeanTwoNumbersIsRefusedWithBoth() {
        CHECK_CONTAINS(errorFrom([] { typedNumber("1,000", "A loss"); }), "1000 or 1.000");
        CHECK_CONTAINS(errorFrom([] { typedNumber("1/-12,500", "A loss"); }), "-12500 or -12.500");
        CHECK_CONTAINS(errorFrom([] { typedNumber("1,2.5", "A loss"); }), "must be a number");
        CHECK_CONTAINS(errorFrom([] { typedValues("1,500, 2,500"); }), "without commas inside");
        QCOMPARE(typedValues("1,2,[8,8]").size(), 3U);
    }

    void everyFieldAcceptsWhatItShows() {
        const SettingInfo count{.allowed = {0, 1e7}, .slider = Slider::Linear, .type = SettingType::Integer};
        const SettingInfo real{.allowed = {-1e30, 1e30}};
        for (const double value : {0.0, 8000.0, 125'000.0, 2e6}) {
            QVERIFY(typedSetting(shownSetting(value, count), count) == SettingValue(value));
            QVERIFY(typedSetting(shownSetting(value / -1e3, real), real) == SettingValue(value / -1e3));
        }
        CHECK_CONTAINS(errorFrom([&] { typedSetting("0,500", count); }), "a whole number");
    }
};

PLAB_SUITE(TypedValuesTest)

}  // namespace plab::testing

#include "typed_values_test.moc"
