#include "ui/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

#include "core/base/limits.h"
#include "core/figures/catalogue.h"
#include "core/io/figure_csv.h"
#include "core/io/pictures.h"
#include "ui/dialogs.h"
#include "ui/forms/widgets.h"
#include "ui/state/session.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr QSize previewSize(660, 470);

}  // namespace

Figure figureOf(const View& view, const std::string& plot) {
    return plot == view.plot ? view.figure : buildFigure(plot, view.scene, view.framing);
}

void copyToClipboard(const Figure& figure, const PictureSize& picture) {
    checkExport("png", picture);
    QApplication::clipboard()->setImage(renderImage(figure, picture));
}

ExportDialog::ExportDialog(const Session& session, const std::string& plot, QString name, QWidget* parent)
    : QDialog(parent),
      session_(session),
      name_(std::move(name)),
      carries_(new CarryChoice(session.view()->scene.experiment)),
      summary_(makeLabel({}, "muted")) {
    setWindowTitle(tr("Export"));
    plot_->addItem(toQt(plotInfo(session.view()->plot).title), toQt(session.view()->plot));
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
    connect(&session, &Session::settled, this, &ExportDialog::followSession);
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

    connect(plot_, &QComboBox::currentIndexChanged, this, &ExportDialog::choosePlot);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreview);
    choosePlot();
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
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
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

void ExportDialog::choosePlot() {
    figure_ = figureOf(*session_.view(), plot_->currentData().toString().toStdString());
    const QSignalBlocker quietWidth(width_);
    const QSignalBlocker quietHeight(height_);
    width_->setValue(usualSize(figure_).width());
    height_->setValue(usualSize(figure_).height());
    showPreview();
}

void ExportDialog::followSession() {
    figure_ = figureOf(*session_.view(), plot_->currentData().toString().toStdString());
    showPreview();
}

void ExportDialog::showPreview() {
    for (QWidget* button : finishers_) {
        button->setEnabled(session_.isSettled());
    }
    if (!session_.isSettled()) {
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setText(tr("Waiting for the training to finish…"));
        return;
    }
    const bool isCsv = format() == "csv";
    width_->setEnabled(!isCsv);
    height_->setEnabled(!isCsv);
    dpi_->setEnabled(format() == "png");
    carries_->setEnabled(format() == "png" || format() == "svg");
    preview_->setAlignment(isCsv ? Qt::AlignTop | Qt::AlignLeft : Qt::AlignCenter);
    if (isCsv) {
        const QStringList lines = toQt(figureCsv(figure_)).split('\n', Qt::SkipEmptyParts);
        preview_->setText(lines.mid(0, 30).join('\n'));
        summary_->setText(tr("%1 rows").arg(lines.size() - 1));
        return;
    }
    const QSize size = picture().size;
    const double zoom = std::min(
        1.0, static_cast<double>(size.scaled(previewSize, Qt::KeepAspectRatio).width()) / size.width());
    QImage image =
        renderImage(figure_, {size, std::max(1, static_cast<int>(96 * zoom * devicePixelRatioF()))});
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(image));

    const QSizeF centimetres = QSizeF(size) * 2.54 / 96;
    QString summary =
        tr("%1 × %2 cm").arg(centimetres.width(), 0, 'f', 1).arg(centimetres.height(), 0, 'f', 1);
    if (format() == "png") {
        summary += tr(", %1 × %2 pixels").arg(picture().pixels().width()).arg(picture().pixels().height());
    }
    summary_->setText(summary + tr(". A smaller size gives larger text on a slide."));
}

void ExportDialog::saveFile() {
    try {
        checkExport(format(), picture());
        const QString path = askSavePath(this, tr("Export"), name_ + "-" + plot_->currentData().toString(),
                                         toQt(format()), format_->currentText());
        if (path.isEmpty()) {
            return;
        }
        const Scene& scene = session_.view()->scene;
        figure_.document = carriedText(scene.experiment, plot_->currentData().toString().toStdString(),
                                       tickOf(scene), carries_->carried());
        exportFigure(figure_, path.toStdString(), picture());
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
            QApplication::clipboard()->setText(toQt(figureCsv(figure_)));
        } else {
            copyToClipboard(figure_, picture());
        }
        outcome_ = tr("Copied to the clipboard");
        accept();
    } catch (const std::exception& error) {
        reportFailure(this, tr("The plot could not be copied."), error);
    }
}

}  // namespace plab
