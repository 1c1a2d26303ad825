#pragma once

#include <QDialog>
#include <QMenuBar>

namespace plab {

/// The built-in help. Its pages on scores and keys are made from the program's own tables.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Manual, Keys, Scores, About };

    HelpDialog(Page page, const QString& manualPage, const QMenuBar& menus, QWidget* parent);
};

}  // namespace plab
