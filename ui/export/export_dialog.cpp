#include "ui/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

#include "core/base/limits.h"
#include "core/io/documents/documents.h"
#include "core/io/documents/pictures.h"
#include "core/io/reports/figure_csv.h"
#include "core/plots/catalogue.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr QSize previewSize(660, 470);

}  // namespace

bool copyToClipboard(QWidget* parent, const ViewPtr& view, const std::string& plot,
                     std::optional<PictureSize> picture) {
    FigureExporter exporter(mostPanelsOf(*view));
    const auto image =
        computeBehindDialog<QImage>(parent, QObject::tr("Copying…"), [&](const Checkpoint& checkpoint) {
            const Figure figure = buildFigure(plot, *view);
            const PictureSize wanted = picture.value_or(PictureSize{usualSize(figure), 192});
            checkExport("png", wanted);
            return exporter.image(figure, wanted, checkpoint);
        });
    if (image) {
        QApplication::clipboard()->setImage(*image);
    }
    return image.has_value();
}

ExportDialog::ExportDialog(Session& session, const std::string& plot, QString name, QWidget* parent)
    : QDialog(parent),
      session_(session),
      name_(std::move(name)),
      carries_(new CarryChoice(session.document().work())),
      summary_(makeLabel({}, "muted")),
      previewer_(mostPanelsOf(*session.view())) {
    setWindowTitle(tr("Export"));
    plot_->addItem(toQt(plotInfo(session.view()->work.view.plot).title),
                   toQt(session.view()->work.view.plot));
    for (const Panel& panel : session.view()->figure.panels) {
        if (plot_->findData(toQt(panel.id)) < 0) {
            plot_->addItem(toQt(plotInfo(panel.id).title), toQt(panel.id));
        }
    }
    plot_->setCurrentIndex(std::max(0, plot_->findData(toQt(plot))));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setTextFormat(Qt::PlainText);
    preview_->setFixedSize(previewSize + QSize(16, 16));
    summary_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save->setDefault(true);
    finishers_ = {copy, save};
    connect(copy, &QPushButton::clicked, this, &ExportDialog::copyPicture);
    connect(&session, &Session::settled, this, &ExportDialog::startPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::saveFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    side->addLayout(makeForm());
    side->addWidget(summary_);
    side->addStretch();
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->setSpacing(12);
    row->addWidget(preview_);
    row->addLayout(side);

    connect(plot_, &QComboBox::currentIndexChanged, this, [this] {
        wantsUsualSize_ = true;
        startPreview();
    });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::startPreview);
    startPreview();
}

QLayout* ExportDialog::makeForm() {
    format_->addItem(tr("PNG picture"), "png");
    format_->addItem(tr("SVG drawing"), "svg");
    format_->addItem(tr("PDF page"), "pdf");
    format_->addItem(tr("CSV of the plotted numbers"), "csv");
    format_->setCurrentIndex(std::max(0, format_->findData(QSettings().value("exportFormat"))));
    width_->setRange(smallestPictureSide, limits::pictureSide);
    height_->setRange(smallestPictureSide, limits::pictureSide);
    dpi_->setRange(lowestDpi, 9600);
    dpi_->setValue(QSettings().value("exportDpi", 192).toInt());
    for (QSpinBox* box : {width_, height_, dpi_}) {
        box->setSuffix(box == dpi_ ? tr(" dpi") : tr(" px"));
        box->setButtonSymbols(QSpinBox::NoButtons);
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::startPreview);
    }
    auto* form = new QFormLayout;
    form->setVerticalSpacing(8);
    form->addRow(tr("&Plot"), plot_);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("&Resolution"), dpi_);
    form->addRow(carries_);
    return form;
}

void ExportDialog::startPreview() {
    const bool isCsv = format() == "csv";
    for (QWidget* button : finishers_) {
        button->setEnabled(session_.isSettled() && !wantsUsualSize_);
    }
    width_->setEnabled(!isCsv);
    height_->setEnabled(!isCsv);
    dpi_->setEnabled(format() == "png");
    carries_->setEnabled(format() == "png" || format() == "svg");
    if (!session_.isSettled()) {
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setText(tr("Waiting for the training to finish…"));
        return;
    }
    job_.start([this, view = session_.view(), plot = plot(), isCsv, ratio = devicePixelRatioF(),
                size = wantsUsualSize_ ? std::nullopt
                                       : std::optional(picture().size)](const Checkpoint& checkpoint) {
        const Figure figure = exportedPlot(plot, *view, Carried::Nothing).figure;
        Preview preview{size.value_or(usualSize(figure))};
        if (isCsv) {
            preview.lines = toQt(figureCsv(figure)).split('\n', Qt::SkipEmptyParts);
            return preview;
        }
        const double zoom =
            std::min(1.0, static_cast<double>(preview.size.scaled(previewSize, Qt::KeepAspectRatio).width()) /
                              preview.size.width());
        preview.image = previewer_.image(
            figure, {preview.size, std::max(1, static_cast<int>(96 * zoom * ratio))}, checkpoint);
        preview.image.setDevicePixelRatio(ratio);
        return preview;
    });
}

void ExportDialog::showPreview(const std::optional<Preview>& preview) {
    if (!preview) {
        return;
    }
    if (std::exchange(wantsUsualSize_, false)) {
        const QSignalBlocker quietWidth(width_);
        const QSignalBlocker quietHeight(height_);
        width_->setValue(preview->size.width());
        height_->setValue(preview->size.height());
    }
    for (QWidget* button : finishers_) {
        button->setEnabled(session_.isSettled());
    }
    const bool isCsv = preview->image.isNull();
    preview_->setAlignment(isCsv ? Qt::AlignTop | Qt::AlignLeft : Qt::AlignCenter);
    QString summary = tr("%1 rows.").arg(preview->lines.size() - 1);
    if (isCsv) {
        preview_->setText(preview->lines.mid(0, 30).join('\n'));
    } else {
        preview_->setPixmap(QPixmap::fromImage(preview->image));
        const QSizeF centimetres = QSizeF(preview->size) * 2.54 / 96;
        summary = tr("%1 × %2 cm").arg(centimetres.width(), 0, 'f', 1).arg(centimetres.height(), 0, 'f', 1);
        if (format() == "png") {
            summary +=
                tr(", %1 × %2 pixels").arg(picture().pixels().width()).arg(picture().pixels().height());
        }
        summary += tr(". A smaller size gives larger text on a slide.");
    }
    summary_->setText(summary + (session_.view()->isSweepStale
                                     ? tr(" This sweep is of earlier settings, and a picture carries those.")
                                     : QString()));
}

void ExportDialog::saveFile() {
    try {
        checkExport(format(), picture());
        const QString path = askSavePath(this, tr("Export"), name_ + "-" + plot_->currentData().toString(),
                                         toQt(format()), format_->currentText());
        if (path.isEmpty()) {
            return;
        }
        refuseToReplace(path.toStdString(), session_.document().work(),
                        session_.document().origin().path.toStdString());
        FigureExporter exporter(mostPanelsOf(*session_.view()));
        const auto write = [&, view = session_.view(), plot = plot(), carried = carries_->carried(),
                            picture = picture()](const Checkpoint& checkpoint) {
            exporter.write(exportedPlot(plot, *view, carried), path.toStdString(), picture, checkpoint);
            return true;
        };
        if (!computeBehindDialog<bool>(this, tr("Exporting…"), write)) {
            return;
        }
        QSettings().setValue("exportFormat", toQt(format()));
        QSettings().setValue("exportDpi", dpi_->value());
        outcome_ = tr("Exported to %1").arg(path);
        accept();
    } catch (const std::exception& error) {
        reportFailure(this, tr("The plot could not be exported."), error);
    }
}

void ExportDialog::copyPicture() {
    try {
        if (format() == "csv") {
            const auto csv = computeBehindDialog<std::string>(
                this, tr("Copying…"), [view = session_.view(), plot = plot()](const Checkpoint&) {
                    return figureCsv(buildFigure(plot, *view));
                });
            if (!csv) {
                return;
            }
            QApplication::clipboard()->setText(toQt(*csv));
        } else if (!copyToClipboard(this, session_.view(), plot(), picture())) {
            return;
        }
        outcome_ = tr("Copied to the clipboard");
        accept();
    } catch (const std::exception& error) {
        reportFailure(this, tr("The plot could not be copied."), error);
    }
}

}  // namespace plab
