#include "ui/export/folder_export_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <atomic>

#include "core/base/machine.h"
#include "core/io/documents/assignments.h"
#include "core/io/documents/documents.h"
#include "core/live/batches.h"
#include "core/live/ordered_pool.h"
#include "core/sweeps/sweep_planning.h"
#include "ui/render/figure_export.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {

FolderExportDialog::FolderExportDialog(Session& session, Kind kind, const QString& name, QWidget* parent)
    : QDialog(parent),
      session_(session),
      kind_(kind),
      carries_(new CarryChoice(session.document().contents())) {
    const bool isFrames = kind == Kind::Frames;
    setWindowTitle(isFrames ? tr("Export the Timeline") : tr("Export All"));
    folder_->setText(QDir(lastFolder()).filePath(name + (isFrames ? "-frames" : "-plots")));
    folder_->setAccessibleName(tr("Folder"));
    folder_->setMinimumWidth(340);
    format_->addItems({"PNG", "SVG", "PDF", "CSV"});
    frames_->setRange(2, lastTick + 1);
    frames_->setValue(21);
    frames_->setButtonSymbols(QSpinBox::NoButtons);

    auto* browse = new QPushButton(tr("&Choose…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        askFolder(this, tr("Choose a Folder"), [this](const QString& chosen) { folder_->setText(chosen); });
    });
    auto* place = new QHBoxLayout;
    place->addWidget(folder_);
    place->addWidget(browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { prepareFolder(this, folder_->text(), [this] { computeFiles(); }); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(isFrames
                               ? tr("The plots in view, at evenly spaced points of the timeline, as numbered "
                                    "files.\nFor an animation, choose GIF under File → Export.")
                               : tr("Every plot as it stands now, the scores as CSV, and the document\nas "
                                    "Save would write it, with any table that is kept inside it."),
                           "muted"));
    form->addRow(tr("Folder"), place);
    form->setRowVisible(place, surroundings().hasFolders);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("F&rames"), frames_);
    form->setRowVisible(frames_, isFrames);
    form->addRow(carries_);
    form->addRow(buttons);
    start->setDefault(true);
}

void FolderExportDialog::computeFiles() {
    const FigureSetOptions options{format_->currentText().toLower().toStdString(), carries_->carried(),
                                   folder_->text().toStdString()};
    computeBehindDialog<std::vector<PendingFile>>(
        this, {tr("Computing the plots…"), tr("The files could not be exported.")},
        [contents = session_.document().contents(), tick = session_.playback().tick(),
         framing = session_.view()->framing, options, isFrames = kind_ == Kind::Frames,
         count = frames_->value(),
         sweep = session_.sweep().isRunning() ? nullptr : session_.sweep().results()](
            const ProgressCallback& onProgress) {
            FigureSubject subject = finishedSubject(contents, !isFrames, onProgress, tick);
            subject.framing = framing;
            subject.framing.isCoarse = false;
            subject.sweep = contents.swept && !sweep
                                ? computeSweep(planSweep(*contents.swept, experimentWith, onProgress),
                                               coreCount(), onProgress)
                                : sweep;
            return isFrames ? timelineFrames(subject, count, options, onProgress)
                            : everyPlot(subject, options, onProgress);
        },
        [this](const std::vector<PendingFile>& files) { writeFiles(files); });
}

void FolderExportDialog::writeFiles(const std::vector<PendingFile>& files) {
    const std::string folder = folder_->text().toStdString();
    refuseToReplace(folder, files, session_.document().contents(),
                    session_.document().origin().path.toStdString());
    makeFolder(folder);
    const auto written = std::make_shared<std::atomic<std::size_t>>(0);
    const auto write = [=, exporter = makeForOtherThread<FigureExporter>(CsvFor::Spreadsheets)](
                           const ProgressCallback& onProgress) {
        const ProgressCallback within = [&](double) {
            onProgress(static_cast<double>(*written) / static_cast<double>(files.size()));
        };
        for (const PendingFile& file : files) {
            exporter->write(file, folder + "/" + file.name, {usualSize(file.figure), 192}, within);
            ++*written;
        }
        return true;
    };
    const auto report = [this, written, count = files.size()] {
        outcome_ = tr("Exported %1 of %2 files to %3")
                       .arg(written->load())
                       .arg(count)
                       .arg(handOverFolder(folder_->text()));
        accept();
    };
    computeBehindDialog<bool>(
        this, {tr("Writing the files…"), tr("The files could not be exported.")}, write,
        [report](bool) { report(); }, surroundings().hasFolders ? report : Continuation());
}

}  // namespace plab
