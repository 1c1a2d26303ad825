#pragma once

#include <QListWidget>

#include <string>
#include <vector>

namespace plab {

/// Choices to tick, under the headings of their groups.
class TickList : public QListWidget {
    Q_OBJECT

public:
    struct Entry {
        std::string group;  ///< Empty for no heading
        std::string key;
        std::string label;
    };

    TickList(const QString& name, std::vector<Entry> entries, std::vector<std::string> ticked);

    /// Those that were ticked at first keep their order, and the others follow.
    std::vector<std::string> tickedKeys() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    std::vector<std::string> first_;
    Qt::CheckState stateWhenPressed_ = Qt::Unchecked;
};

}  // namespace plab
