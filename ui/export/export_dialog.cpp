#include "ui/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSettings>

#include "core/base/limits.h"
#include "core/io/documents/documents.h"
#include "core/io/documents/pictures.h"
#include "core/io/reports/figure_csv.h"
#include "core/io/text/files.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"
#include "core/plots/styling.h"
#include "core/plots/tabs.h"
#include "ui/render/glyphs.h"
#include "ui/render/layout/figure_layout.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr QSize previewSize(600, 450);

JobTexts copyingTexts() {
    return {ExportDialog::tr("Copying…"), ExportDialog::tr("The plot could not be copied.")};
}

QString exportFailure() {
    return ExportDialog::tr("The plot could not be exported.");
}

}  // namespace

void copyToClipboard(QWidget* parent, const ViewPtr& view, const std::string& plot,
                     const Continuation& onCopied, std::optional<PictureSize> picture,
                     const std::optional<FigureStyle>& style) {
    const auto paint = [=,
                        exporter = makeForOtherThread<FigureExporter>()](const ProgressCallback& onProgress) {
        FigureSubject shown = *view;
        shown.contents.figure = style.value_or(shown.contents.figure);
        shown.contents.view.scores = scoresInView(shown.contents);
        const Figure figure = styledFigure(plot, shown);
        const PictureSize wanted = picture.value_or(PictureSize{
            shown.contents.figure.size ? sizeOf(*shown.contents.figure.size) : QSizeF(usualSize(figure)),
            192});
        checkExport("png", wanted);
        return exporter->image(figure, wanted, onProgress);
    };
    computeBehindDialog<QImage>(parent, copyingTexts(), paint, [onCopied](const QImage& image) {
        QApplication::clipboard()->setImage(image);
        onCopied();
    });
}

ExportDialog::ExportDialog(Session& session, const std::string& plot, QString name, QWidget* parent)
    : QDialog(parent),
      session_(session),
      name_(std::move(name)),
      carries_(new CarryChoice(session.document().contents())),
      summary_(makeLabel({}, "muted")) {
    setWindowTitle(tr("Export"));
    plot_->addItem(toQt(plotInfo(session.view()->contents.view.plot).title),
                   toQt(session.view()->contents.view.plot));
    std::vector<std::string> parts;
    std::ranges::transform(session.view()->figure.panels, std::back_inserter(parts), &Panel::id);
    parts.push_back(plot);
    parts.insert(parts.end(), scoresInView(session.view()->contents).empty() ? 0 : 1, scoreTableId);
    for (const std::string& id : parts) {
        if (plot_->findData(toQt(id)) < 0) {
            plot_->addItem(toQt(plotInfo(id).title), toQt(id));
        }
    }
    plot_->setCurrentIndex(std::max(0, plot_->findData(toQt(plot))));
    preview_->setObjectName("preview");
    preview_->setAccessibleDescription(tr("Preview"));
    preview_->setTextFormat(Qt::PlainText);
    preview_->setFixedSize(previewSize + QSize(16, 16));
    summary_->setWordWrap(true);
    summary_->setFixedSize(preview_->width(), 2 * fontMetrics().lineSpacing() + 4);
    summary_->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save->setDefault(true);
    finishers_ = {copy, save};
    connect(copy, &QPushButton::clicked, this, &ExportDialog::copyPicture);
    connect(&session, &Session::settled, this, &ExportDialog::startPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::saveFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    auto* details = new QHBoxLayout;
    side->addLayout(makeForm(*details));
    side->addStretch();
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->setSpacing(12);
    auto* shown = new QVBoxLayout;
    shown->addWidget(preview_);
    shown->addLayout(details);
    shown->addWidget(summary_, 1, Qt::AlignTop);
    row->addLayout(shown);
    row->addLayout(side);

    connect(plot_, &QComboBox::currentIndexChanged, this, [this] {
        knowsSize_ = false;
        startPreview();
    });
    connect(&session.document(), &Document::refused, summary_, &QLabel::setText);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::startPreview);
    startPreview();
}

QLayout* ExportDialog::makeForm(QBoxLayout& details) {
    format_->addItem(tr("PNG picture"), "png");
    format_->addItem(tr("SVG drawing"), "svg");
    format_->addItem(tr("PDF page"), "pdf");
    format_->addItem(tr("CSV of the plotted numbers"), "csv");
    format_->addItem(tr("GIF of the timeline"), "gif");
    format_->setCurrentIndex(std::max(0, format_->findData(QSettings().value("exportFormat"))));
    plot_->setMinimumWidth(230);
    dpi_->setRange(lowestDpi, 9600);
    dpi_->setValue(QSettings().value("exportDpi", 192).toInt());
    dpi_->setSuffix(tr(" dpi"));
    frames_->setRange(2, lastTick + 1);
    frames_->setValue(usualGifFrames);
    for (QSpinBox* box : {dpi_, frames_}) {
        box->setButtonSymbols(QSpinBox::NoButtons);
    }
    connect(dpi_, &QSpinBox::valueChanged, this, &ExportDialog::startPreview);
    form_->setVerticalSpacing(5);
    form_->addRow(tr("&Plot"), plot_);
    form_->addRow(tr("&Format"), format_);
    size_ = new SizeEditor(*form_, this);
    connect(size_, &SizeEditor::chosen, this, &ExportDialog::chooseSize);
    form_->addRow(tr("&Resolution"), dpi_);
    form_->addRow(tr("Fra&mes"), frames_);
    style_ = new StyleEditor(session_.document(), *form_, details, this);
    form_->addRow(carries_);
    return form_;
}

void ExportDialog::chooseSize(std::optional<PictureExtent> extent, std::optional<double> fontSize) {
    if (extent && fontSize && extent->unit != LengthUnit::Pixel) {
        // A page fixes the width and the type, so a figure of many rows grows downwards.
        const double needed = leastSize_.height() * *fontSize / usualFontSize / pixelsIn(extent->unit);
        extent->height = std::max(extent->height, std::ceil(needed));
    }
    session_.document().editContents(tr("Change Figure Size"), [&](DocumentContents& contents) {
        contents.figure.size = extent;
        contents.figure.fontSize = fontSize.value_or(contents.figure.fontSize);
    });
    if (extent) {
        size_->showExtent(*extent);
    }
    if (extent && fontSize && extent->unit != LengthUnit::Pixel) {
        dpi_->setValue(std::max(dpi_->value(), printDpi));
    }
}

FigureSubject ExportDialog::subject() const {
    FigureSubject shown = *session_.view();
    shown.contents.figure = session_.document().contents().figure;
    if (plot() == scoreTableId) {
        shown.contents.view.scores = scoresInView(shown.contents);
    }
    shown.contents.view.plot = plot();
    return shown;
}

/// Enter ends the typing in a field, and must not also save.
void ExportDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool wasTyping = focusWidget() == nullptr || focusWidget()->inherits("QLineEdit") ||
                           focusWidget()->inherits("QAbstractSpinBox");
    if (!wasTyping || !isEnter) {
        QDialog::keyPressEvent(event);
    }
}

void ExportDialog::startPreview() {
    const bool isCsv = format() == "csv";
    for (QWidget* button : finishers_) {
        button->setEnabled(session_.isSettled() && knowsSize_);
    }
    size_->setEnabled(!isCsv);
    dpi_->setEnabled(format() == "png");
    form_->setRowVisible(dpi_, format() != "gif");
    form_->setRowVisible(frames_, format() == "gif");
    carries_->setEnabled(format() == "png" || format() == "svg");
    if (!session_.isSettled()) {
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setText(tr("Waiting for the training to finish…"));
        return;
    }
    job_.start([this, shown = subject(), isCsv,
                ratio = devicePixelRatioF()](const ProgressCallback& onProgress) {
        const std::string& id = shown.contents.view.plot;
        const Figure figure = exportedPlot(id, shown, Carried::Nothing).figure;
        const QSizeF usual = usualSize(figure);
        Preview preview{shown.contents.figure.size.value_or(PictureExtent{usual.width(), usual.height()})};
        if (const Panel& first = figure.panels.front(); first.id == id) {
            preview.titles = Panel{
                .id = id, .title = first.title, .x = figure.panels.back().x, .y = figure.panels.back().y};
        }
        if (isCsv) {
            preview.lines = toQt(figureCsv(figure)).split('\n', Qt::SkipEmptyParts);
            return preview;
        }
        const QSizeF size = sizeOf(preview.size);
        preview.warning = (shrunkenTextNote(figure, size) + " " + missingGlyphsNote(figure)).trimmed();
        preview.leastSize = leastSize(figure);
        const double zoom = size.scaled(previewSize, Qt::KeepAspectRatio).width() / size.width();
        preview.image =
            previewer_.image(figure, {size, std::max(1, static_cast<int>(96 * zoom * ratio))}, onProgress);
        preview.image.setDevicePixelRatio(ratio);
        return preview;
    });
}

void ExportDialog::showPreview(const std::optional<Preview>& preview) {
    if (!preview) {
        return;
    }

    if (preview->size != size_->extent()) {
        size_->showExtent(preview->size);
    }
    knowsSize_ = true;
    leastSize_ = preview->leastSize;
    style_->showPlot(preview->titles);
    for (QWidget* button : finishers_) {
        button->setEnabled(session_.isSettled());
    }
    const bool isCsv = preview->image.isNull();
    preview_->setAlignment(isCsv ? Qt::AlignTop | Qt::AlignLeft : Qt::AlignCenter);
    QString summary = tr("%1 rows.").arg(preview->lines.size() - 1);
    if (isCsv) {
        preview_->setText(preview->lines.mid(0, 28).join('\n'));
    } else {
        preview_->setPixmap(QPixmap::fromImage(preview->image));
        const QSizeF centimetres = picture().size / pixelsIn(LengthUnit::Centimetre);
        summary = tr("%1 × %2 cm").arg(centimetres.width(), 0, 'f', 1).arg(centimetres.height(), 0, 'f', 1);
        if (format() == "png" || format() == "gif") {
            summary +=
                tr(", %1 × %2 pixels").arg(picture().pixels().width()).arg(picture().pixels().height());
        }
        summary += ". " + (preview->warning.isEmpty() ? tr("The style is saved with the document.")
                                                      : preview->warning);
    }
    summary_->setText(summary + (session_.view()->isSweepStale
                                     ? tr(" This sweep is of earlier settings, and a picture carries those.")
                                     : QString()));
}

void ExportDialog::writeFileAt(const QString& path) {
    const auto write = [exporter = makeForOtherThread<FigureExporter>(CsvFor::Spreadsheets),
                        file = path.toStdString(), shown = subject(), carried = carries_->carried(),
                        size = picture(), count = frames_->value()](const ProgressCallback& onProgress) {
        if (extensionOf(file) == "gif") {
            exporter->writeAnimation(timelineFrames(shown, count, {"gif", Carried::Nothing}, onProgress),
                                     file, size, onProgress);
        } else {
            exporter->write(exportedPlot(shown.contents.view.plot, shown, carried), file, size, onProgress);
        }
        return true;
    };
    computeBehindDialog<bool>(this, {tr("Exporting…"), exportFailure()}, write, [this, path](bool) {
        QSettings().setValue("exportFormat", toQt(format()));
        QSettings().setValue("exportDpi", dpi_->value());
        outcome_ = tr("Exported to %1").arg(path);
        accept();
    });
}

void ExportDialog::saveFile() {
    finishTyping(*this);
    attempt(this, exportFailure(), [this] {
        checkExport(format(), picture());
        const SaveQuestion question{tr("Export As"), name_ + "-" + toQt(plot()), toQt(format()),
                                    format_->currentText(), exportFailure()};
        askExportPath(this, session_.document(), question,
                      [this](const QString& path) { writeFileAt(path); });
    });
}

void ExportDialog::copyPicture() {
    finishTyping(*this);
    const auto onCopied = [this] {
        outcome_ = tr("Copied to the clipboard");
        accept();
    };
    if (format() != "csv") {
        copyToClipboard(this, session_.view(), plot(), onCopied, picture(), subject().contents.figure);
        return;
    }
    computeBehindDialog<std::string>(
        this, copyingTexts(),
        [shown = subject()](const ProgressCallback&) {
            return figureCsv(styledFigure(shown.contents.view.plot, shown));
        },
        [onCopied](const std::string& csv) {
            QApplication::clipboard()->setText(toQt(csv));
            onCopied();
        });
}

}  // namespace plab
