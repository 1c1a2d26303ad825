#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "core/io/documents/documents.h"
#include "ui/state/document.h"

namespace plab {

QString SaveQuestion::offeredName() const {
    static const QRegularExpression forbiddenInNames(R"([/\\:*?"<>|])");
    return QString(name).replace(forbiddenInNames, "-") + "." + extension;
}

QString SaveQuestion::completed(const QString& path) const {
    return QFileInfo(path).fileName().contains('.') ? path : path + "." + extension;
}

void askTablePath(QWidget* parent, const QString& title, const PathContinuation& then) {
    askOpenPath(parent, title, QObject::tr("All files (*);;Tables (*.csv *.tsv *.txt *.dat *.data *.arff)"),
                then);
}

void askExportPath(QWidget* parent, const Document& document, const SaveQuestion& question,
                   const PathContinuation& then) {
    askSavePath(parent, question, [&document, then](const QString& path) {
        refuseToReplace(path.toStdString(), document.contents(), document.origin().path.toStdString());
        then(path);
    });
}

}  // namespace plab
