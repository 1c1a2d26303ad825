#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

#include "core/live/live_view.h"
#include "ui/carry_choice.h"
#include "ui/plots/figure_export.h"

namespace plab {

class Session;

/// Previews the plots on screen, and saves or copies them once nothing is left to compute.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` begins the suggested file name.
    ExportDialog(const Session& session, const std::string& plot, QString name, QWidget* parent);

    /// What was done, once the dialog has been accepted.
    const QString& outcome() const { return outcome_; }

private:
    QLayout* makeForm();
    PictureSize picture() const { return {{width_->value(), height_->value()}, dpi_->value()}; }
    std::string format() const { return format_->currentData().toString().toStdString(); }
    void choosePlot();
    void followSession();
    void showPreview();
    void saveFile();
    void copyPicture();

    const Session& session_;
    QList<QWidget*> finishers_;  ///< Save and Copy
    QString name_;
    QString outcome_;
    Figure figure_;
    QComboBox* plot_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QSpinBox* dpi_ = new QSpinBox;
    CarryChoice* carries_;
    QLabel* summary_;
    QLabel* preview_ = new QLabel;
};

/// One of a view's plots, or the whole stack, as the screen shows it.
Figure figureOf(const View& view, const std::string& plot);

/// As a picture, sharp enough for a slide.
void copyToClipboard(const Figure& figure, const PictureSize& picture);

}  // namespace plab
