#include <QClipboard>
#include <QInputDialog>
#include <QSettings>

#include "core/edits/edits.h"
#include "core/io/documents/links.h"
#include "core/io/text/files.h"
#include "core/lessons/steps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class LinksTest : public QObject {
    Q_OBJECT

    static std::string textIn(const std::string& link) {
        return parseAddress(link.substr(link.find('#') + 1)).document;
    }
    static std::string copiedText() { return textIn(QGuiApplication::clipboard()->text().toStdString()); }

private slots:
    void cleanup() { QSettings().remove("site"); }

    void everyExampleComesBackFromItsLink() {
        for (const std::string& name : exampleNames()) {
            const DocumentContents contents = loadExample(name);
            const DocumentContents linked =
                parseDocument(textIn(linkTo("https://example.org/", contents, false)));
            QVERIFY2(linked.setup() == contents.setup(), name.c_str());
        }
    }

    void aLinkHoldsNothingOfTheTeachers() {
        DocumentContents master = exampleContents("pair");
        captureStep(master, {.title = "Task"});
        master.experiment.seed = 987'654;
        captureStep(master, {.title = "Secret", .isForTeacher = true});
        QVERIFY_THROWS_EXCEPTION(InputError, linkTo("", master, false));
        master.experiment.seed = 5;
        captureStep(master, {.title = "Last"});
        master.lesson.steps[0].answer = "Secret too";

        const std::string text = textIn(linkTo("", master, false));
        QVERIFY(text.find("Secret") == std::string::npos && text.find("987654") == std::string::npos);
        const DocumentContents linked = parseDocument(text);
        QCOMPARE(reachedStep(linked)->title, "Last");
        QCOMPARE(linked.experiment.seed, 5);
    }

    void badAddressesAreRefused() {
        const std::string whole = linkTo("", loadExample("moons"), false).substr(1);
        std::string changed = whole;
        std::swap_ranges(changed.begin() + 40, changed.begin() + 50, changed.begin() + 60);
        for (const std::string& fragment :
             std::vector<std::string>{whole.substr(0, whole.size() - 9), changed,
                                      "document=", whole + std::string(longestLink, 'A'), "example=../moons",
                                      "example=moons&step=x", "moons"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, parseAddress(fragment));
        }
        QCOMPARE(parseAddress("file=week%203.plab&step=2").file, "week 3.plab");
        QVERIFY(parseAddress("example=moons&step=2").step == 2);
        QVERIFY_THROWS_EXCEPTION(InputError, checkedSite("file:///lab/"));
    }

    void theDesktopAsksForItsSiteOnce() {
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            auto& question = dynamic_cast<QInputDialog&>(dialog);
            question.setTextValue(" example.org/lab/#example=moons");
            question.accept();
        });
        user.choose("Copy a Link");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("https://example.org/lab/#document="));
        user.document().edit({}, [](Experiment& experiment) { experiment.seed = 77; });
        user.choose("Copy a Link");
        QVERIFY(parseDocument(copiedText()).experiment == user.experiment());
    }

    void theUserHearsOfAModelThatIsLeftOut() {
        const Scratch files;
        writeFile(files.at("mine.py"), "model = None\n");
        DocumentContents contents = exampleContents("pair");
        addScript(contents.experiment, files.at("mine.py"), "Mine");
        QSettings().setValue("site", "https://example.org/");
        QGuiApplication::clipboard()->setText("earlier");
        WindowDriver user(contents);
        const Answerer answers({"Cancel"});
        user.choose("Copy a Link");
        QCOMPARE(answers.asked.size(), 1);
        QCOMPARE(QGuiApplication::clipboard()->text(), "earlier");
    }

    void aTestFileBesideAnExamplesTableIsTheUsersOwn() {
        DocumentContents contents = loadExample("crabs");
        QVERIFY(!hasOwnTable(contents));
        tableOf(contents.experiment)->source.test.path = "/home/teacher/test.csv";
        QVERIFY(hasOwnTable(contents));
    }

    void rowsGoIntoALinkOnlyIfTheUserSaysSo() {
        const Scratch files;
        std::string rows = "size,class\n";
        for (int i = 0; i < 40; ++i) {
            rows += std::to_string(7700 + i) + (i % 2 == 0 ? ".25,a\n" : ".25,b\n");
        }
        writeFile(files.at("rows.csv"), rows);
        QSettings().setValue("site", "https://example.org/");
        WindowDriver user(loadSource(files.at("rows.csv")));
        for (const bool includes : {false, true}) {
            const Answerer answers({includes ? "Put the Rows Inside" : "Leave the Rows Out"});
            user.choose("Copy a Link");
            QCOMPARE(answers.asked.size(), 1);
            QCOMPARE(copiedText().find("7713.25") != std::string::npos, includes);
            QCOMPARE(copiedText().find(files.at("rows.csv")), std::string::npos);
        }
    }
};

PLAB_SUITE(LinksTest)

}  // namespace plab::testing

#include "links_test.moc"
