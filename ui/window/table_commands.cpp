#include "ui/window/table_commands.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

#include "core/base/limits.h"
#include "core/base/machine.h"
#include "core/base/text.h"
#include "core/edits/table_edits.h"
#include "core/io/documents/documents.h"
#include "core/io/reports/predictions.h"
#include "core/io/tables/table_embedding.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/files.h"
#include "ui/render/figure_export.h"
#include "ui/style/theme.h"
#include "ui/tables/table_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/own_model.h"
#include "ui/window/script_commands.h"

namespace plab {

namespace {

/// With the text of its files read anew, so that corrections made since are seen. A table that is inside the
/// document stays so, unless its file has the very same rows and may have more columns.
TableSource sourceToReread(const TableSpec& table) {
    TableSource source = table.source;
    for (TableFile* file : {&source.file, &source.test}) {
        if (QFileInfo::exists(toQt(file->path))) {
            *file = {file->path};
        }
    }
    try {
        if (table.isEmbedded && readTable(source).checksum != table.checksum) {
            source = table.source;
        }
    } catch (const std::runtime_error&) {
        source = table.source;
    }
    source.file.isFromDocument = source.test.isFromDocument = false;
    return source;
}

void changeTable(DocumentContents& contents, const TableSpec& table) {
    Experiment edited = contents.experiment;
    replaceTable(edited, table);
    changeExperiment(contents, std::move(edited));
}

bool leavesEarlierRows(DocumentContents contents, const TableSpec& table) {
    try {
        changeTable(contents, table);
        return followChangedFile(contents, false);
    } catch (const InputError&) {
        return false;  // The edit itself will say why it is refused.
    }
}

}  // namespace

TableCommands::TableCommands(QMenu& menu, MainWindow& window, const Actions& actions)
    : QObject(&window), window_(window) {
    Document* document = &window.session().document();
    menu.addAction(tr("&Open a Table…"), Qt::CTRL | Qt::Key_T, this, [this] {
        askTablePath(&window_, tr("Open a Table"),
                     [this](const QString& path) { window_.files().openTable({path.toStdString()}); });
    });
    menu.addAction(tr("&Paste a Table"), QKeySequence::Paste, this, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data != nullptr && canTake(*data)) {
            take(*data);
        } else if (!surroundings().site.empty()) {
            window_.messages().showProblem(
                tr("Copy some rows with a column for the class, and press Ctrl+V. "
                   "A browser gives the clipboard to no menu."));
        } else {
            window_.messages().showProblem(
                tr("The clipboard holds no table. Copy some rows with a column for the class, and press "
                   "Ctrl+V."));
        }
    });
    menu.addSeparator();
    menu.addActions({actions.readTable, actions.fitLikelihoods});
    QAction* heldOut = menu.addAction(tr("&Export Predictions for the Held-Out Rows…"), this,
                                      [this] { exportPredictions({}); });
    menu.addAction(tr("Export Predictions for &Another Table…"), this, [this] {
        askTablePath(&window_, tr("Choose the Rows to Predict"),
                     [this](const QString& rows) { exportPredictions(rows); });
    });
    menu.addSeparator();
    QAction* writes = menu.addAction(tr("&Write Files for Your Own Model…"), this,
                                     [this] { writeFilesForOwnModel(window_); });
    menu.addAction(actions.addOwnModel);
    connect(actions.addOwnModel, &QAction::triggered, this, [this] {
        askTablePath(&window_, tr("Choose Your Model's Outputs"),
                     [this](const QString& path) { addOwnModel(window_, path); });
    });
    connect(actions.readTable, &QAction::triggered, this, &TableCommands::reread);
    connect(actions.fitLikelihoods, &QAction::triggered, this, &TableCommands::fit);
    connect(document, &Document::changed, this, [document, heldOut, writes, &actions] {
        for (QAction* action : {writes, actions.addOwnModel}) {
            action->setEnabled(hasTruePosteriors(document->experiment()));
        }
        for (QAction* action : {heldOut, actions.readTable, actions.fitLikelihoods}) {
            action->setEnabled(tableOf(document->experiment()) != nullptr);
        }
    });
}

bool TableCommands::canTake(const QMimeData& data) {
    return data.urls().value(0).isLocalFile() || data.text().trimmed().contains('\n') ||
           data.text().trimmed().contains('\r');
}

void TableCommands::take(const QMimeData& data) {
    // This waits, so that a dialog does not hold up the program that the data were dragged from.
    QTimer::singleShot(0, this, [this, path = data.urls().value(0).toLocalFile(), text = data.text()] {
        if (path.isEmpty()) {
            openText(text);

        } else if (holdsOwnModel(window_, path)) {
            addOwnModel(window_, path);
        } else {
            window_.files().open(path);
        }
    });
}

void TableCommands::takeDropped(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    if (data.urls().size() == 1 && languageOf(path.toStdString())) {
        addOwnScript(window_, path);
    } else {
        take(data);
    }
}

void TableCommands::openText(const QString& text) {
    std::string bytes = text.toStdString();
    if (bytes.size() > limits::embeddedBytes) {
        window_.messages().showProblem(tr("A pasted table lives inside the document, which has room for %1 "
                                          "MB of it. Save it as a file, and open that.")
                                           .arg(limits::embeddedBytes >> 20));
        return;
    }
    window_.files().openTable({tr("Pasted table").toStdString() + ".txt", Shared(std::move(bytes))});
}

void TableCommands::fit() {
    bool isSetAside = false;
    if (window_.session().document().editContents(
            tr("Fit Likelihoods"),
            [&](DocumentContents& contents) { isSetAside = fitLikelihoodsKeepingTable(contents); }) &&
        isSetAside) {
        window_.messages().showNews(tr("The table stays in the document, under Edit → Changes Set Aside."));
    }
}

void TableCommands::reread() {
    const TableSpec old = ownTable(window_.session().document().experiment());
    auto* dialog = new TableDialog(sourceToReread(old), &window_, old.isEmbedded);
    openDialog(dialog, [this, dialog, old] {
        TableSpec table = dialog->table();
        table.heldOut = old.heldOut;
        table.isEmbedded = old.isEmbedded;
        askAboutEarlierRows(table);
    });
}

void TableCommands::askAboutEarlierRows(const TableSpec& table) {
    if (!leavesEarlierRows(window_.session().document().contents(), table)) {
        changeColumns(table, false);
        return;
    }
    ask(&window_, tr("The File Has Changed"),
        tr("Some steps, pins or sweeps were made with earlier rows of this file. They can use the new rows, "
           "or keep the earlier ones inside the document, where anyone who has it can read the columns in "
           "use."),
        {{tr("Use the &New Rows"), [this, table] { changeColumns(table, true); }},
         {tr("&Keep the Earlier Rows"), [this, table] { changeColumns(table, false); }},
         {tr("Cancel")}});
}

void TableCommands::changeColumns(const TableSpec& table, bool replacesEarlierRows) {
    Document& document = window_.session().document();
    std::vector<std::string> lost = namesOf(document.experiment().networks);
    document.editContents(tr("Change Columns"), [&](DocumentContents& contents) {
        changeTable(contents, table);
        followChangedFile(contents, replacesEarlierRows);
        keepEarlierRows(contents);
    });
    std::erase_if(lost, [&document](const std::string& name) {
        return findNamed(document.experiment().networks, name).has_value();
    });
    if (!lost.empty()) {
        window_.messages().showNews(
            tr("These columns leave nothing for %1. Undo brings everything back.").arg(toQt(joined(lost))));
    }
}

void TableCommands::exportPredictions(const QString& rows) {
    struct Csv {
        std::string text;
        std::string warnings;
    };
    const Document& document = window_.session().document();
    const auto make = [setup = document.contents().setup(), rows](const ProgressCallback& onProgress) {
        const Points points = rows.isEmpty() ? Points() : loadPoints(rows.toStdString(), setup);
        const Scene scene = finishedScene(setup.experiment, false, onProgress);
        Csv csv;
        const TextSink append = [&](std::string_view line) {
            onProgress(1);
            csv.text += line;
        };
        if (rows.isEmpty()) {
            writeHeldOutPredictions(scene, true, append);
        } else {
            writePredictions(scene, points, true, append);
            csv.warnings = joined(pointWarnings(points, setup.experiment), " ");
        }
        return csv;
    };
    const SaveQuestion question{tr("Export Predictions"), suggestedName(document) + "-predictions", "csv",
                                tr("CSV"), tr("The predictions could not be exported.")};
    askExportPath(&window_, document, question, [=, this](const QString& path) {
        refuseToReplace(path.toStdString(), {rows.toStdString()});
        computeBehindDialog<Csv>(
            &window_, {tr("Training to the end…"), question.failure}, make, [this, path](const Csv& csv) {
                writeFile(path.toStdString(), csvFor(CsvFor::Spreadsheets, csv.text));
                window_.messages().showNews(tr("Exported to %1").arg(path) +
                                            (csv.warnings.empty() ? QString() : ". " + toQt(csv.warnings)));
            });
    });
}

}  // namespace plab
