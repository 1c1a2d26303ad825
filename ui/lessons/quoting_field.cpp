#include "ui/lessons/quoting_field.h"

#include "ui/style/theme.h"

namespace plab {

QuotingField::QuotingField(const QString& name, const std::string& words, int lines, const Setup& setup)
    : QPlainTextEdit(toQt(words)), setup_(setup) {
    setAccessibleName(name);
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 14);
    connect(this, &QPlainTextEdit::textChanged, this, &QuotingField::check);
    check();
}

std::string QuotingField::typed() const {
    // The plain text would have lost its no-break spaces.
    QString typed = document()->toRawText();
    typed.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    return typed.trimmed().replace('\t', ' ').toStdString();
}

LiveText QuotingField::outline() const {
    return withNumbers(typed(), setup_, [](const std::string&) { return "0.00"; });
}

void QuotingField::check() {
    const std::string text = toPlainText().toStdString();
    const auto placeOf = [&text](std::size_t bytes) {
        return static_cast<int>(toQt(text.substr(0, bytes)).size());
    };
    QTextCharFormat wrong;
    wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.setUnderlineColor(Colours::onScreen().of({Ink::Role::Warning}));
    wrong.setForeground(wrong.underlineColor());
    QList<QTextEdit::ExtraSelection> marks;
    faults_.clear();
    for (const Quotation& quotation : quotationsIn(text, setup_)) {
        if (!quotation.fault.empty()) {
            QTextCursor span(document());
            span.setPosition(placeOf(quotation.begin));
            span.setPosition(placeOf(quotation.end()), QTextCursor::KeepAnchor);
            marks.append({span, wrong});
            faults_.append(toQt("{" + quotation.name + "}: " + quotation.fault));
        }
    }
    setExtraSelections(marks);
}

}  // namespace plab
