#include "ui/window/own_model.h"

#include <QDir>

#include "core/edits/edits.h"
#include "core/io/documents/documents.h"
#include "core/io/reports/predictions.h"
#include "core/io/text/files.h"
#include "core/networks/given/outputs_file.h"
#include "core/tables/parsing/cells.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/window/main_window.h"

namespace plab {

namespace {

using PairOfTexts = std::array<std::string, 2>;

PairOfTexts samplesAndPoints(const Experiment& experiment, const ProgressCallback& onProgress) {
    PairOfTexts made;
    const auto into = [&onProgress](std::string& text) {
        return [&](std::string_view line) {
            onProgress(0.5);
            text += line;
        };
    };
    writeSamples(experiment, into(made[0]));
    writeScoredPoints(experiment, into(made[1]));
    return made;
}

void writeFilesInto(MainWindow& window, const QString& folder) {
    const std::array paths{QDir(folder).filePath("train.csv"), QDir(folder).filePath("points.csv")};
    const auto save = [=, &window](const PairOfTexts& texts) {
        const Document& document = window.session().document();
        for (const QString& path : paths) {
            refuseToReplace(path.toStdString(), document.contents(), document.origin().path.toStdString());
        }
        writeFile(paths[0].toStdString(), texts[0]);
        writeFile(paths[1].toStdString(), texts[1]);
        setLastFolder(folder);
        window.messages().showNews(
            MainWindow::tr("Train your model on train.csv, add a column for each class to points.csv, and "
                           "drop the result here. Both are in %1.")
                .arg(folder));
    };
    const auto write = [&window, save] {
        computeBehindDialog<PairOfTexts>(
            &window,
            {MainWindow::tr("Writing the points…"), MainWindow::tr("The files could not be written.")},
            std::bind_front(samplesAndPoints, window.session().document().experiment()), save);
    };
    if (std::ranges::none_of(paths, qOverload<const QString&>(&QFileInfo::exists))) {
        write();
        return;
    }
    ask(&window, MainWindow::tr("Replace the Files?"),
        MainWindow::tr("%1 already has a train.csv or a points.csv.").arg(folder),
        {{MainWindow::tr("&Replace"), write}, {MainWindow::tr("Cancel")}});
}

}  // namespace

void writeFilesForOwnModel(MainWindow& window) {
    askFolder(&window, MainWindow::tr("Choose a Folder for train.csv and points.csv"),
              [&window](const QString& folder) { writeFilesInto(window, folder); });
}

bool holdsOwnModel(MainWindow& window, const QString& path) {
    const Experiment& experiment = window.session().document().experiment();
    return hasTruePosteriors(experiment) &&
           headsOutputs(path.toStdString(), inputCount(experiment), namesOf(experiment.classes));
}

void addOwnModel(MainWindow& window, const QString& path) {
    const QFileInfo file(path);
    const std::string whole = QDir::cleanPath(file.absoluteFilePath()).toStdString();
    Document& document = window.session().document();
    const bool isAdded = document.edit(MainWindow::tr("Add Your Own Model"), [&](Experiment& experiment) {
        addOutputsFile(experiment, whole, asName(file.completeBaseName().left(100).toStdString()));
    });
    if (isAdded) {
        document.stampAsWritten(whole);
    }
}

}  // namespace plab
