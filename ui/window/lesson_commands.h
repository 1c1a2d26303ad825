#pragma once

#include <QMenu>

#include "ui/state/actions.h"
#include "ui/state/document.h"

namespace plab {

class FileCommands;
enum class LessonPages : std::uint8_t;

/// The Lesson menu: choosing a lesson, walking through it, writing one, and marking homework.
class LessonCommands : public QObject {
    Q_OBJECT

public:
    LessonCommands(QMenu& menu, Session& session, const Actions& actions, FileCommands& files,
                   QWidget* window);

private:
    void showPlace();
    void openGallery();
    /// Past either end of a built-in lesson lies its neighbour.
    void walk(int steps);
    std::optional<std::string> neighbour(int offset) const;
    void toggleExploring();
    void capture();
    void editStep();
    bool changeProblem();
    /// These three ask, in turn, which problem students get, whether the table goes along, and where to save.
    void saveForStudents();
    void askAboutTables();
    void saveHandoutAs(bool embedsTables);
    void exportLesson(LessonPages pages);
    void markFolder();
    void handIn();
    /// Throws an InputError if the result is not valid, so that the dialog can stay open.
    void commit(const QString& description, const DocumentContents& edited);
    const DocumentContents& contents() const;

    Session& session_;
    const Actions& actions_;
    FileCommands& files_;
    QWidget* window_;
    QList<QAction*> needingStep_;
    bool isOnShortPath_ = false;
};

}  // namespace plab
