#include "core/base/text.h"
#include "core/io/tables/table_text.h"
#include "core/tables/points.h"
#include "core/tables/table_data.h"
#include "core/tables/test_rows.h"
#include "tests/support/experiments.h"
#include "tests/support/random_tables.h"
#include "tests/support/suite.h"

namespace plab::testing {

class TableReaderTest : public QObject {
    Q_OBJECT

    /// Dropping shows which rows were found to have gaps.
    static TableData read(const std::string& text, ReadingOptions options = {}) {
        options.gaps = Gaps::Drop;
        const Table table = parseTable(text, options);
        return tableData(table, rolesOf(table, {}, {}));
    }

private slots:
    void randomTablesInRandomDialectsReadBack() {
        for (std::uint32_t seed = 0; seed < 3000; ++seed) {
            const WrittenTable written = randomTable(seed);
            const std::string text = decodeTable(written.bytes, written.encoding).text;
            const QByteArray where =
                QByteArray::fromStdString("seed " + std::to_string(seed) + ":\n" + text.substr(0, 200));
            TableData data;
            const QString error = errorFrom([&] { data = read(text); });
            QVERIFY2(error == "nothing was thrown", where + error.toUtf8());
            QVERIFY2(data.rows->size() + data.incompleteRows == written.rows, where);
            QVERIFY2(data.rows->inputs.rows() == written.inputs.rows() &&
                         data.rows->size() == written.inputs.cols() && data.rows->inputs == written.inputs,
                     where);
            QVERIFY2(std::ranges::equal(data.rows->labels, written.labels, {},
                                        [&data](std::uint8_t c) { return data.classNames[c]; }),
                     where);
        }
    }

    void shapesOfRealFiles_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* name, const char* text, const char* reading) {
            QTest::newRow(name) << QString(text) << QString(reading);
        };
        row("aligned", "  xs   ys  yc\n 0.5  -1.0  0\n 1.5  2.0  0\n -.5  3.0  1\n", "yc: 0 1; xs ys; 3");
        row("label first, no header", "1,14.2,.28\n1,13.2,.26\n2,12.1,.5\n2,12.9,.4\n\n",
            "column 1: 1 2; column 2 column 3; 4");
        row("extra tabs", "1.5\t2.5\t1\n1.6\t\t2.6\t1\n1.7\t2.7\t2\n1.8\t2.8\t2\n1.9\t2.9\t2\n",
            "column 3: 1 2; column 1 column 2; 5");
        row("an empty cell between tabs", "a\tb\tclass\n1.5\t2.5\tx\n1.6\t\tx\n1.7\t2.7\ty\n",
            "class: x y; a b; 2");
        row("NA in an unused column", "species,len,sex\nA,1.5,NA\nA,NA,m\nB,2.5,NA\nB,3.5,NA\n",
            "species: A B; len; 3");
        row("decoy", "row.names,y,x.1,is_train\n1,10,.5,1\n2,2,.6,1\n3,10,.7,0\n4,2,.8,0\n",
            "y: 2 10; x.1; 4");
        row("IDs", "Sample Number,patient_id,dose,class\n7,31,1.5,a\n3,17,2.5,b\n9,99,3.5,a\n",
            "class: a b; dose; 3");
        row("pandas", ",0,1,label\n0,1.5,2,a\n1,2.5,3,b\n2,3.5,1,a\n", "label: a b; 0 1; 3");
        row("pandas without names", "0,1,2\n1.5,2.5,0\n2.5,3.5,1\n3.5,1.5,0\n", "2: 0 1; 0 1; 3");
        row("NumPy", "# u v k\n1.5e+00 2.0e+00 0.0e+00\n2.5e+00 1.0e+00 1.0e+00\n0.5e+00 3.0e+00 1.0e+00\n",
            "k: 0 1; u v; 3");
        row("padded title, units and footer",
            "My data,,\n,,\nlen,mass,class\ncm,g,\n1.5,2,a\n2.5,3,b\nSource: us,,\n",
            "class: a b; len mass; 2");
        row("trailing commas", "u,v,class\n1.5,2,a,\n2.5,3,b,\n", "class: a b; u v; 2");
        row("a line end in a remark", "u,remark,class\n1.5,\"two\nlines\",a\n2.5,,b\n", "class: a b; u; 2");
        row("one class, two spellings", "u,class\n1.5,1\n2.5,1.0\n3.5,2\n", "class: 1 2; u; 3");
        row("constant and tiny", "k,tiny,class\n7,1e-200,a\n7,3e-200,b\n", "class: a b; tiny; 2");
        row("a dose that counts up", "dose,class\n1,a\n2,a\n3,b\n4,a\n5,b\n", "class: a b; dose; 5");
        row("y is a coordinate", "x,y,colour\n1,1,red\n3,1,red\n2,2,blue\n7,2,blue\n",
            "colour: blue red; x y; 4");
        row("a total", "class,u\na,1.5\na,2.5\nb,3.5\n\nTotal,7.5\n", "class: a b; u; 3");
        row("a sum beside the table",
            "u,v,class,,,\n1.5,2,a,,mean,2\n2.5,3,b,,,\n3.5,1,b,,,\n4.5,1,a,,,\n5.5,1,a,,,\n",
            "class: a b; u v; 5");
        row("printed by pandas",
            "     u class\n0  1.5     a\n1  2.5     b\n2  0.5     b\n\n[3 rows x 2 columns]\n",
            "class: a b; u; 3");
        row("spaces inside aligned cells", "u    bird\n1.5  Blue tit\n2.5  Wren\n3.5  Blue tit\n",
            "bird: Blue tit Wren; u; 3");
        row("prices and student numbers", "Student No;fee;class\n412;6,29 €;a\n127;7,5 €;b\n",
            "class: a b; fee; 2");
        row("three decimals after semicolons", "u;class\n6,290;a\n3,720;b\n", "class: a b; u; 2");
        row("ARFF",
            "% c\n@RELATION r\n@attribute 'a b' real\n@ATTRIBUTE k {'x y',z}\n@DATA\n1.5,'x y'\n?,z\n% "
            "c\n2.5,z\n",
            "k: x y z; a b; 2");
    }
    void shapesOfRealFiles() {
        QFETCH(QString, text);
        QFETCH(QString, reading);
        const TableData data = read(text.toStdString());
        QCOMPARE(QString::fromStdString(data.labelName + ": " + joined(data.classNames, " ") + "; " +
                                        joined(data.inputNames, " ") + "; " + countText(data.rows->size())),
                 reading);
    }

    void refusalsNameTheCauseAndTheLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const QByteArray& bytes, const char* words) {
            QTest::newRow(words) << bytes << QString(words);
        };
        row("PK\x03\x04 and so on", "workbook");
        row("\x89PNG\r\n", "picture");
        row("<!DOCTYPE html>\n<html>", "web page");
        row("\n \n", "empty");
        row("u;class\n950;a\n1.200;b\n", "the point in \"1.200\" on line 3 could be");
        row("1 1:0.5 2:1.5\n0 1:0.7 2:2.5\n", "LIBSVM");
        row("u\tclass\n1,234\ta\n2,500\tb\n", "\"1,234\" on line 2 could be");
        row("u,class\n1.5,a\n2.5,a\n3,5,b\n4.5,b\n", "line 4 has 3 cells");
        row("u,class\n1.5,a\n2.5,a\n3.l,b\n4.5,b\n", R"("u" on line 4 is "3.l")");
        row("u;class\n1,5;a\n2,5;a\n3.5;b\n4,5;b\n", R"("u" on line 4 is "3.5")");
        row("u,class\n1.5,a\n2.5,\"a\n3.5,b\n", "a quote opens on line 3");
        row("u,class\n1.5,a\n1e99,b\n", "on line 3 is 1e+99");
        row("u,class\n1.5,a\n2.5,a\n", "has 1 class");
        row("u,v\n1.5,2.5\n3.5,4.5\n", "no column looks like a label");
        row("@relation r\n@attribute u real\n@attribute k {a,b}\n@data\n{0 1.5}\n",
            "line 5 is in ARFF's sparse form");
    }
    void refusalsNameTheCauseAndTheLine() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        CHECK_CONTAINS(errorFrom([&] { read(decodeTable(bytes.toStdString()).text); }), words);
    }

    void everyGuessCanBeOverridden() {
        QCOMPARE(read("u;class\n1,234;a\n2,500;b\n", {.decimal = DecimalMark::Comma}).rows->inputs(0), 1.234);
        QCOMPARE(read("u;class\n1,234;a\n2,500;b\n", {.decimal = DecimalMark::Point}).rows->inputs(0),
                 1234.0);
        QCOMPARE(parseTable("5,7\n1.5,0\n2.5,1\n", {.header = HeaderRow::Yes}).columns[1].name, "7");
        QCOMPARE(parseTable("5,7\n1.5,0\n2.5,1\n", {.skipLines = 1}).rowCount(), 2);
        QCOMPARE(parseTable("1,2 3\n4,5 6\n", {.separator = Separator::Comma}).columns[1].levels.front(),
                 "2 3");
        const Table table = parseTable("id,u,v,class\n1,2.5,0,a\n2,3.5,1,b\n");
        const ColumnRoles roles = rolesOf(table, "v", {1, "u"});
        QCOMPARE(roles.label, 2);
        QCOMPARE(roles.inputs, (std::vector{0, 1}));
    }

    void classesThatTakeTurnsAreAllInRange() {
        const TableData data = read(QByteArray("0.5,a\n1.5,b\n2.5,c\n").repeated(19'000).toStdString());
        QVERIFY(data.extents[0].contains(0.5) && data.extents[0].contains(2.5) && data.medians[0] == 1.5);
    }

    void windows1252HasItsOwnSigns() { QCOMPARE(decodeTable("\x80,\xE9", "windows-1252").text, "€,é"); }

    void droppedRowsAreCountedWithTheirLines() {
        const TableData data = read("u,class\n1.5,a\nNA,a\n\n2.5,\n?,b\n3.5,b\n");
        QCOMPARE(data.incompleteRows, 3);
        QCOMPARE(data.skipped.at(0).firstLines, (std::vector{3, 6}));
        QCOMPARE(data.skipped.at(1).firstLines, std::vector{5});
    }

    void aTestFileGoesByNameOrByPlace() {
        const Table table = parseTable("u,v,class\n1.5,2.5,a\n3.5,4.5,b\n");
        for (const char* text : {"class;v;u\nb;8,5;7,5\n", "7.5 8.5 b\n"}) {
            TableData data = tableData(table, rolesOf(table, {}, {}));
            addTestRows(data, table, parseTable(text));
            QVERIFY(data.testRows->inputs == Eigen::Vector2d(7.5, 8.5));
            QCOMPARE(data.testRows->counts, (std::vector{0, 1}));
        }
        TableData data = tableData(table, rolesOf(table, {}, {}));
        CHECK_CONTAINS(errorFrom([&] { addTestRows(data, table, parseTable("1.5,2.5,a\n3.5,4.5,c\n")); }),
                       "line 2 is \"c\"");
    }

    void oneColumnOfPointsMayHaveDecimalCommas() {
        QVERIFY(pointsIn(parseTable("x\n0,5\n1,25\n"), {{"x"}}).values == toPoints({0.5, 1.25}));
    }

    void readingReportsProgressAndCanBeCancelled() {
        const std::string text = QByteArray("1.5,a\n2.5,b\n").repeated(100'000).toStdString();
        double reached = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parseTable(text, {}, [&reached](double done) {
                                     reached = done;
                                     if (done > 0.3) {
                                         throw Cancelled{};
                                     }
                                 }));
        CHECK_BELOW(reached, 0.5);
    }
};

PLAB_SUITE(TableReaderTest)

}  // namespace plab::testing

#include "table_reader_test.moc"
