#pragma once

#include <QScrollArea>

namespace plab {

class Document;

/// Every setting of the experiment, in a scrolling column of cards.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SidePanel(Document& document);

private:
    void orderTabs();
};

}  // namespace plab
