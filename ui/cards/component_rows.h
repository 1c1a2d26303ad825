#pragma once

#include "ui/cards/card.h"

namespace plab {

/// The rows of one component, within its class's card.
class ComponentRows : public Card {
    Q_OBJECT

public:
    ComponentRows(Document& document, int index, int component);

    void refresh() override;

private:
    const ClassSpec& spec() const { return experiment().classes.at(index_); }
    void editClass(const QString& description, const std::function<void(ClassSpec&)>& change);

    void addComponentRow(int component);
    void addPenRow();
    void addPlaneRows(int component);
    void addWeightRow(int component);

    int index_;  ///< Of the class
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace plab
