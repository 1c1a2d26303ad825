#pragma once

#include <QFrame>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "core/document/lesson.h"
#include "ui/state/actions.h"
#include "ui/widgets/settings_form.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The step that is being followed: its words with live numbers, its few controls, and Back and Next.
/// It hides itself off the path.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Session& session, const Actions& actions, double scale = 1);

    /// Returns the place under the words, where other widgets may go.
    QVBoxLayout* underWords() const { return underWords_; }
    /// Returns the height that the words leave for that place.
    int spareHeight() const;

private:
    void showStep();
    void showText();
    void makeControls(const LessonStep& step);
    QWidget* makeChangedRow(bool offersKeeping);

    Session& session_;

    QLabel* lesson_ = makeLabel({}, "muted");
    QLabel* title_ = makeLabel({}, "stepTitle");
    QLabel* text_ = makeLabel({}, "stepText");
    QLabel* question_ = makeLabel({}, "question");
    QLabel* place_ = makeLabel({}, "muted");
    QToolButton* setAside_ = makeLink(tr("Earlier versions ▾"), tr("Changes set aside"));
    QWidget* changed_ = nullptr;
    QToolButton* keep_ = makeLink(tr("Keep in the Step"), tr("Keep in the Step"));
    QVBoxLayout* controls_ = new QVBoxLayout;
    QVBoxLayout* underWords_ = new QVBoxLayout;
    QScrollArea* scroller_ = new QScrollArea;
    SettingsForm* form_ = nullptr;
    QPushButton* newData_;
    QToolButton* ownModel_ = makeMenuLink(tr("Add your own model ▾"), tr("Add a model of your own"));
    QToolButton* handIn_ = nullptr;  ///< It is null while presenting.
    std::string formKey_;            ///< What the form was made for
};

}  // namespace plab
