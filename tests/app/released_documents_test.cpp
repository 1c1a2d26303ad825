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
                                 "2-new-fields", "2-table-defaults", "2-table-fields", "3-lesson"}) {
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
            if (field.key() == "/table/rules" || field.key() == "/exported") {
                continue;  // The first is written out, and the second is a mark that any save drops.
            }
            const Json saved = field.key() == "/version" ? Json(formatVersion) : field.value();
            QVERIFY2(again.contains(field.key()) && again[field.key()] == saved, field.key().c_str());
        }
        // The margin is for the rounding of other instruction sets.
        const Json scores =
            parseJson(runProgram({"run", stem + ".plab", "--json"}).out.toStdString()).flatten();
        Json expected = parseJson(contentsOf(stem + ".scores.json").toStdString()).flatten();
        // These have changed since the release that saved the document, each for a reason that the changelog
        // gives.
        const Json changed =
            parseJson(contentsOf(POSTERIORLAB_SOURCES "/tests/documents/changed-scores.json").toStdString());
        expected.update(changed.value(QFileInfo(stem).fileName().toStdString(), Json::object()));
        for (const auto& score : expected.items()) {
            if (score.value().is_null()) {
                QVERIFY2(scores.value(score.key(), Json()).is_null(), score.key().c_str());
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
