#include <fmt/format.h>
#include "core/base/text.h"
#include "core/io/tables/table_files.h"
#include "core/io/tables/table_report.h"
#include "tests/support/suite.h"

namespace plab::testing {

class CourseTablesTest : public QObject {
    Q_OBJECT

    static TableData read(const std::string& text, const TableSource& source = {}) {
        return *tableSpecOf(loadTable({"table", Shared(text)}, source.reading), source).data;
    }

    static QString notesOf(const TableData& data) { return QString::fromStdString(joined(data.notes, "\n")); }

private slots:
    void classesThatDifferOnlyInTheirTypingAreNamed() {
        const QString notes = notesOf(read(
            "u,class\n1.5,sick\n2.5,Sick\n0.5,well\n3.5,well.\n1.1,sick\n2.2,Sick\n0.1,well\n3.3,well.\n"));
        CHECK_CONTAINS(notes, "differ only in letter case");
        CHECK_CONTAINS(notes, R"("well" and "well." differ)");
    }
    void eachKindOfFileIsReadByItsOwnRules_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* name, const char* text, const char* reading) {
            QTest::newRow(name) << QString(text) << QString(reading);
        };
        row("text and truth values",
            "n,soil,wet,class\n1.5,clay,True,a\n2.5,sand,False,b\n3.5,clay,False,a\n,sand,,b\n",
            "class: a b; n=1.5 soil=clay wet=True; 4");
        row("only words", "sky,wind,go\nclear,calm,yes\ngrey,calm,no\nclear,gusty,yes\ngrey,gusty,no\n",
            "go: no yes; sky=clear wind=calm; 4");
        row("names and codes",
            "name,ticket,fare,class\nAl,A 1,1.5,a\nBo,77,2.5,b\nCy,B 2,3.5,a\nDi,78,1,b\nEd,C "
            "3,2,a\nFa,79,4,b\nGu,80,5,a\n",
            "class: a b; fare=1.5; 7");
        row("accountants", "u,v,class\n(3.2),1.5-,a\n4,2,b\n(1),3,a\n", "class: a b; u=-3.2 v=-1.5; 3");
        row("brackets that are no accounts",
            "u,v,class\n(mm),(kg),(1)\n1.5,2,a\n4,3,b\n5,1,b\n7,6,a\n(1),(2),(3)\n(1),measured twice,\n",
            "class: a b; u=1.5 v=2; 4");
        row("a gap before a trailing comma", "u,soil,class,\n1.5,clay,a,\n,sand,b,\n2.5,clay,b,\n3,sand,a,\n",
            "class: a b; u=1.5 soil=clay; 4");
        row("numbers inside words",
            "wind,go\nup to 5 or 6,no\ncalm,yes\ncalm,no\nup to 5 or 6,yes\ncalm,yes\n",
            "go: no yes; wind=up to 5 or 6; 5");
        row("bands of age", "age,class\n20-,a\n30-,b\n20-,a\n30-,a\n", "class: a b; age=20-; 4");
        row("an actual count", "u,actual,class\n1.5,1,a\n2.5,2,b\n3.5,1,b\n",
            "class: a b; u=1.5 actual=1; 3");
        row("a label named prediction", "u,z,prediction\n1.5,1,a\n2.5,2,b\n3.5,1,b\n",
            "prediction: a b; u=1.5 z=1; 3");
        row("words over a total and a source",
            "sky,wind,go\nclear,calm,yes\ngrey,calm,no\nclear,gusty,yes\ngrey,gusty,no\nTotal,4,4\n\nSource: "
            "us, then, there\n",
            "go: no yes; sky=clear wind=calm; 4");
        row("Orange from a spreadsheet", "u;k\nc;d\n;class\n1,5;a\n2,25;b\n", "k: a b; u=1.5; 2");
        row("ARFF with loose ends",
            "@relation r\n@attribute u real\n@attribute k {x,'y}'} % see {1}\n@data\n1.5,x,\n2,'y}',\n",
            "k: x y}; u=1.5; 2");
        row("a class of ticket",
            "survived,class,age,alive\n0,First,3.5,no\n1,First,4,yes\n1,Third,5,yes\n0,Third,9,no\n",
            "survived: 0 1; class=First age=3.5; 4");
        row("a split", "u,isTestSet,part,class\n1.5,0,train,a\n2.5,1,test,b\n3.5,0,train,b\n1,1,test,a\n",
            "class: a b; u=1.5; 4");
        row("counts first", "3,2,oak,elm\n1.5,2.5,0\n2.5,1.5,1\n3.5,0.5,0\n",
            "column 3: 0 1; column 1=1.5 column 2=2.5; 3");
        row("a class named NA", "u,region\n1.5,\"NA\"\n2.5,\"EU\"\n3.5,NA\n", "region: EU NA; u=1.5; 2");
        row("accents", "u,class\n1.5,\xC3\xA9\n2.5,e\xCC\x81\n3.5,b\n", "class: b é; u=1.5; 3");
        row("a backslash before a doubled quote", "u,class\n1.5,\"say \\\"\"hi\"\", ok\"\n2.5,b\n",
            "class: b say \\\"hi\", ok; u=1.5; 2");  // NOLINT(modernize-raw-string-literal): moc
        row("Orange", "k\tid\tgrade\tu\nd\ts\t1 2\tc\nclass\tmeta\n0\tp\t1\t1.5\n1\tq\t2\t2.5\n",
            "k: 0 1; grade=1 u=1.5; 2");
        row("ARFF",
            "@RELATION r\n@attribute 'a b' {NA, '5%'} % levels\n@attribute n {1,2}\n@attribute s "
            "string\n@attribute u real % {}\n@attribute k {x,y}\n@data\n% first\n"
            "NA,1,'p',1.5,x % one\n'5%',2,'p',?,y%two\n?,2,'q',2.5,y\n",
            "k: x y; a b=NA n=1 u=1.5; 3");
    }

    void eachKindOfFileIsReadByItsOwnRules() {
        QFETCH(QString, text);
        QFETCH(QString, reading);
        const TableData data = read(text.toStdString());
        std::vector<std::string> first;
        for (Index d = 0; const InputColumn& column : data.rows->columns) {
            const double value = data.rows->inputs(d++, 0);
            first.push_back(column.name + "=" +
                            (column.isCategory() ? column.levels[column.levelAt(value)] : exactText(value)));
        }
        QCOMPARE(QString::fromStdString(data.labelName + ": " + joined(data.classNames, " ") + "; " +
                                        joined(first, " ") + "; " + std::to_string(data.rows->size())),
                 reading);
    }

    void arffNamesWhatBreaksItsRules() {
        const std::string header =
            "@relation r\n@attribute u numeric\n@attribute k {x,y,z}\n@data\n1,x\n2,y\n";
        CHECK_CONTAINS(errorFrom([&] { read(header + "3,y,{5}\n"); }), "line 7 ends in a weight");
        CHECK_CONTAINS(errorFrom([&] { read(header + "3,w\n"); }), "one of the declared values: x, y, z");
        CHECK_CONTAINS(errorFrom([&] { read(header + "3\n"); }), "line 7 has 1 value");
        CHECK_CONTAINS(notesOf(read(header)), "The declared class \"z\" has no rows");
    }

    void theUserSaysWhatIsMissingAndWhatIsACategory() {
        const std::string text = "u,zone,class\n1.5,1,a\n-999.0,2,b\n2.5,3,NA\n3.5,1,b\n";
        QCOMPARE(read(text, {.reading = {.missing = {{"-999"}}}}).filledCells, 1);
        QCOMPARE(joined(read(text, {.reading = {.missing = std::vector<std::string>()}}).classNames),
                 "NA, a, b");
        CHECK_CONTAINS(notesOf(read(text, {.reading = {.missing = {{"-999"}}}})),
                       R"("NA" in "class" is taken as a name)");
        QCOMPARE(read(text, {.reading = {.missing = {{"-999", "NA"}}, .gaps = Gaps::Drop}}).rows->size(), 2);
        QCOMPARE(joined(read(text, {.marks = {.categories = {"zone"}}}).rows->columns[1].levels), "1, 2, 3");
    }

    void suspiciousColumnsGetANote() {
        std::string text = "far,leak,code,word,plain,class\n";
        for (int i = 0; i < 24; ++i) {
            text += fmt::format("{},{}.5,{},w{},{}.5,{}\n", i < 2 ? 9999 : i % 5, i % 2 * 9 + i % 7, i % 3,
                                i % 3, i % 7, i % 2);
        }
        const QString notes = notesOf(read(text));
        for (const char* note :
             {"\"far\" is 9999 in 2 rows", "\"leak\" alone separates", R"("code" repeats "word")"}) {
            CHECK_CONTAINS(notes, note);
        }
        QVERIFY(!notes.contains("plain"));
    }

    void aColumnOfEndlessLevelsIsLeftOutEvenIfChosen() {
        std::string text = "name,u,class\n";
        for (int i = 0; i < 5000; ++i) {
            text += fmt::format("n{},{}.5,{}\n", i, i % 7, i % 2);
        }
        CHECK_CONTAINS(columnsInUse(read(text)).c_str(), "Inputs: u. Left out: name (text with too many");
        CHECK_CONTAINS(notesOf(read(text, {.inputs = {"name", "u"}})),
                       "too many different values for a category");
    }

    void aTestFileIsMatchedToTheTrainingTable() {
        const auto against = [](const char* test) {
            return read("u,soil,class\n1.5,clay,low\n2.5,sand,high\n3,clay,high\n1,sand,low\n",
                        {.test = {"test", Shared(std::string(test))}});
        };
        const TableData data = against("u,soil,class\n1.5,Sand,low.\n,peat,high.\n");
        QCOMPARE(data.testRows->labels, (std::vector<std::uint8_t>{1, 0}));
        QVERIFY(data.testRows->inputs(1, 0) == 1 && data.rows->hasGaps);
        CHECK_CONTAINS(notesOf(data), R"("low." is taken for "low")");
        CHECK_CONTAINS(notesOf(data), "\"peat\" in soil");
        CHECK_CONTAINS(errorFrom([&] { against("u,soil\n1.5,clay\n"); }), "Predictions for Another Table");
    }

    void aModelsProbabilitiesAreOffered() {
        using Offer = std::map<std::string, std::string>;
        QCOMPARE(read("y_true,y_prob,y_pred\n0,0.2,0\n1,0.7,1\n1,0.4,0\n").offeredOutputs.columns,
                 (Offer{{"1", "y_prob"}}));
        QCOMPARE(read("truth,.pred_no,.pred_yes\nno,0.8,0.2\nyes,0.3,0.7\n").offeredOutputs.columns,
                 (Offer{{"no", ".pred_no"}, {"yes", ".pred_yes"}}));
        QVERIFY(read("class,ratio\n0,0.2\n1,0.7\n").offeredOutputs.empty());
    }
};

PLAB_SUITE(CourseTablesTest)

}  // namespace plab::testing

#include "course_tables_test.moc"
