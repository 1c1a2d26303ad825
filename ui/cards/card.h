#pragma once

#include <QBoxLayout>
#include <QFrame>

#include "core/experiment/experiment.h"
#include "ui/widgets/settings_form.h"

namespace plab {

/// A white box of controls in the side panel. It shows the document and proposes edits to it.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(Document& document);

    /// Shows the document's values. Never edits.
    virtual void refresh();

signals:
    /// It has made more fields.
    void grew();

protected:
    Document& document() const { return document_; }
    const Experiment& experiment() const;

    QVBoxLayout& column() const { return *column_; }
    QHBoxLayout& addRow() const;
    /// The form is refreshed with the card.
    SettingsForm* addForm(const Settings<Experiment>& settings, const QString& owner = {},
                          int labelWidth = 92);

    SettingsForm* addForm(const Settings<Setup>& settings, const QString& owner = {}, int labelWidth = 92);

private:
    Document& document_;
    QVBoxLayout* column_;
    std::vector<SettingsForm*> forms_;
};

}  // namespace plab
