#include "ui/widgets/input_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"

namespace plab {

void nameInput(Document& document, int input, const QString& name, const QString& unit) {
    if (input >= inputCount(document.experiment())) {
        return;
    }
    InputName named{name.trimmed().toStdString(), unit.trimmed().toStdString()};
    if (named.name == usualName(document.experiment(), input)) {
        named.name.clear();
    }
    document.editContents(QObject::tr("Name Input"),
                          [&](DocumentContents& contents) { setName(contents.inputs, input, named); });
}

void askInputName(QWidget* parent, Document& document, int input) {
    if (input >= inputCount(document.experiment())) {
        return;
    }
    const InputName now = nameOf(document.contents().inputs, document.experiment(), input);
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Name the Input"));
    auto* name = new QLineEdit(toQt(now.name));
    auto* unit = new QLineEdit(toQt(now.unit));
    name->setAccessibleName(QObject::tr("Name"));
    name->setMinimumWidth(240);
    name->selectAll();
    unit->setAccessibleName(QObject::tr("Unit"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* form = new QFormLayout(dialog);
    form->addRow(QObject::tr("&Name"), name);
    form->addRow(QObject::tr("&Unit"), unit);
    form->addRow(buttons);
    openDialog(dialog, [=, &document] { nameInput(document, input, name->text(), unit->text()); });
}

}  // namespace plab
