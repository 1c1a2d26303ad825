#pragma once

#include <QDoubleSpinBox>

namespace plab {

/// It takes a point or a comma as the decimal mark. Qt's own box takes one of them to separate thousands.
class DecimalBox : public QDoubleSpinBox {
public:
    DecimalBox() { setButtonSymbols(QAbstractSpinBox::NoButtons); }

    QValidator::State validate(QString& text, int& position) const override {
        if (decimals() > 0) {
            text.replace(',', '.').replace('.', locale().decimalPoint());
        }
        return QDoubleSpinBox::validate(text, position);
    }

    /// It shows no zeros at the end.
    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

}  // namespace plab
