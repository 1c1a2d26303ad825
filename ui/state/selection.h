#pragma once

#include <QObject>
#include <cstdint>

namespace plab {

class Document;

/// The class or the network whose fields the side panel shows. One that has just been added is chosen.
class Selection : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { None, Class, Network };

    struct Entry {
        Kind kind = Kind::None;
        int index = 0;
        int component = -1;  ///< Of a class, if one in particular is meant

        bool operator==(const Entry&) const = default;
    };

    explicit Selection(Document& document);

    const Entry& entry() const { return entry_; }
    bool is(Kind kind, int index) const { return entry_.kind == kind && entry_.index == index; }
    /// The plots of one network follow.
    void choose(const Entry& entry);

signals:
    void changed();

private:
    void followCounts();

    Document& document_;
    Entry entry_;
    int classes_ = 0;
    int networks_ = 0;
};

}  // namespace plab
