#include "core/io/documents/json/document_json.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// Between them, these documents give every field of each released format a value other than its default.
/// They must never be edited.
class ReleasedDocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void openWholeAndScoreTheSame_data() {
        QTest::addColumn<QString>("stem");
        for (const char* name : {"1-every-field-one-input", "1-every-field-two-inputs", "1-every-field-table",
                                 "2-new-fields", "2-table-defaults", "2-table-fields"}) {
            QTest::newRow(name) << QString(POSTERIORLAB_SOURCES "/tests/documents/version-") + name;
        }
    }
    void openWholeAndScoreTheSame() {
        QFETCH(QString, stem);
        const Json again =
            toJson(loadDocument(stem.toStdString() + ".plab"), QFileInfo(stem).absolutePath().toStdString())
                .flatten();
        const Json fields = parseJson(contentsOf(stem + ".plab").toStdString()).flatten();
        for (const auto& field : fields.items()) {
            if (field.key() == "/table/rules") {
                continue;  // What it stood for is written out
            }
            const Json saved = field.key() == "/version" ? Json(formatVersion) : field.value();
            QVERIFY2(again.contains(field.key()) && again[field.key()] == saved, field.key().c_str());
        }
        // The margin is for the rounding of other instruction sets.
        const Json scores =
            parseJson(runProgram({"run", stem + ".plab", "--json"}).out.toStdString()).flatten();
        const Json expected = parseJson(contentsOf(stem + ".scores.json").toStdString()).flatten();
        for (const auto& score : expected.items()) {
            // This network's outputs are under 0.000001, where the release that scored it made them tie.
            if (stem.endsWith("1-every-field-one-input") &&
                (score.key() == "/networks/1/auc" || score.key() == "/networks/1/log_loss")) {
                CHECK_NEAR(scores.at(score.key()).get<double>(), score.value().get<double>() + 0.01, 0.002);
            } else if (score.value().is_number()) {
                CHECK_NEAR(scores.at(score.key()).get<double>(), score.value().get<double>(), 0.002);
            } else {
                QVERIFY2(scores.at(score.key()) == score.value(), score.key().c_str());
            }
        }
    }
};

PLAB_SUITE(ReleasedDocumentsTest)

}  // namespace plab::testing

#include "released_documents_test.moc"
