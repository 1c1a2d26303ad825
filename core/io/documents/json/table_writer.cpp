#include <QDir>
#include <QFileInfo>

#include "core/experiment/sections.h"
#include "core/experiment/source/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/io/documents/json/table_fields.h"
#include "core/io/documents/json/table_json.h"
#include "core/io/text/files.h"
#include "core/io/text/json_writing.h"

namespace plab {

std::string seenFrom(const std::string& folder, const std::string& path) {
    const QDir from(QDir(QString::fromStdString(folder)).absolutePath());
    const std::string relative = from.relativeFilePath(QString::fromStdString(path)).toStdString();
    const QString reached = QString::fromStdString(pathFrom(folder, relative));
    return reached.compare(QString::fromStdString(pathFrom(folder, path)), Qt::CaseInsensitive) == 0
               ? relative
               : path;
}

Json TableWriter::describe(const Experiment& experiment) const {
    if (tableOf(experiment) == nullptr) {
        return nullptr;
    }
    const TableSpec& table = ownTable(experiment);
    const auto pathJson = [this](const TableFile& file) {
        if (folder_.empty() || file.path.empty()) {
            return file.path.empty() ? Json() : Json(file.path);
        }
        return Json(file.path.starts_with(':') ? fileNameOf(file.path) : seenFrom(folder_, file.path));
    };
    Json object{{"file", pathJson(table.source.file)}, {"test_file", pathJson(table.source.test)}};
    object = withSettings(withTableFields(object, table.source), tableSettings(), table);
    object["priors"] = hasOwnPriors(experiment) ? listOf(worldPriors(experiment), jsonNumber) : Json();
    object["checksum"] = table.checksum;
    return object;
}

Json TableWriter::write(const Experiment& experiment, const Experiment* outer) {
    Json object = describe(experiment);
    if (object.is_null() ||
        (outer != nullptr && TableWriter().describe(experiment) == TableWriter().describe(*outer))) {
        return nullptr;
    }
    const TableSpec& table = ownTable(experiment);
    for (const auto& [prefix, file] :
         {std::pair<std::string, TableFile>("", table.source.file), {"test_", table.source.test}}) {
        const bool hasText = written_.insert(file.path).second && table.isEmbedded && file.text;
        object[prefix + "extract"] = hasText && file.isExtract;
        object[prefix + "text"] = hasText ? Json(*file.text) : Json();
    }
    return object;
}

}  // namespace plab
