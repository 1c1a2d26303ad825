#pragma once

#include "core/experiment/source/source.h"
#include "ui/cards/card.h"

namespace plab {

/// The rows of one component, within its class's card.
class ComponentRows : public Card {
    Q_OBJECT

public:
    ComponentRows(Document& document, int index, int component);

    void refresh() override;

private:
    const std::string& className() const { return experiment().classes.at(index_).name; }
    const Mixture& mixture() const { return likelihoodsOf(experiment()).at(index_); }
    const plab::Shape& shape() const { return mixture().at(component_).shape; }

    QWidget* makeKindBox();
    QWidget* makeField(const ShapeField& field, std::size_t place, std::size_t input);
    void addFields(QHBoxLayout& row, bool isInTable);
    void addTable(QHBoxLayout& heading);
    QWidget* makePenLink();
    void addCorrelationRow();
    void addWeightRow();

    int index_;  ///< Of the class
    int component_;
    QString owner_ = tr("Class %1 component %2").arg(index_ + 1).arg(component_ + 1);
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace plab
