#include "ui/export/carry_choice.h"

#include <QSettings>
#include <QVBoxLayout>

#include "ui/style/theme.h"

namespace plab {

CarryChoice::CarryChoice(const DocumentContents& contents) {
    settings_->setAccessibleName(tr("Put the experiment inside"));
    settings_->setToolTip(
        asToolTip(tr("Opening the PNG or SVG in Posterior Lab then restores every setting, so that anyone "
                     "can reproduce the figure.")));
    settings_->setChecked(QSettings().value("exportCarries", true).toBool());
    table_->setAccessibleName(tr("Put the table inside"));
    table_->setToolTip(
        asToolTip(tr("Anyone who has the picture can then read every row of the columns in use.")));
    table_->setEnabled(settings_->isChecked());
    connect(settings_, &QCheckBox::toggled, this, [this](bool isOn) {
        QSettings().setValue("exportCarries", isOn);
        table_->setEnabled(isOn);
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(settings_);
    column->addWidget(table_);
    table_->setVisible(!tablesIn(contents).empty());
    if (isAtTeachersStep(contents)) {
        const QSignalBlocker quiet(settings_);
        settings_->setChecked(false);
        settings_->setText(tr("No experiment inside: this step is the teacher's"));
        settings_->setEnabled(false);
        table_->hide();
    }
}

Carried CarryChoice::carried() const {
    if (!settings_->isChecked()) {
        return Carried::Nothing;
    }
    return table_->isChecked() ? Carried::SettingsAndTable : Carried::Settings;
}

}  // namespace plab
