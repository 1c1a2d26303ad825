#pragma once

#include <QPlainTextEdit>

#include "core/lessons/live_text.h"

namespace plab {

/// A step's words, in which a live number that names nothing is underlined as it is typed.
class QuotingField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// The setup must outlive it.
    QuotingField(const QString& name, const std::string& words, int lines, const Setup& setup);

    std::string typed() const;
    /// A sentence for each of those numbers.
    const QStringList& faults() const { return faults_; }
    /// Returns the text with noughts in place of the numbers that it quotes.
    LiveText outline() const;

private:
    void check();

    const Setup& setup_;
    QStringList faults_;
};

}  // namespace plab
