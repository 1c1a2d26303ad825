#include "core/tables/parsing/records.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"

namespace plab {

bool Record::looksLikeComment() const {
    return (text.starts_with('#') && (cells.empty() || !isMissingNumber(cells.front()))) ||
           text.starts_with('%') || text.starts_with("//");
}

int Record::filledCount() const {
    return static_cast<int>(std::ranges::count(cells, false, &std::string_view::empty));
}

bool RecordReader::atCellEnd(std::size_t at) const {
    if (needsWideGap_ && !atLineEnd(at) && text_[at] == ' ') {
        return atLineEnd(at + 1) || pastPadding(at) > at + 1;
    }
    return atRowEnd(at) || text_[at] == separator_ || (separator_ == ' ' && text_[at] == '\t');
}

std::size_t RecordReader::pastPadding(std::size_t at) const {
    while (at < text_.size() && (text_[at] == ' ' || (text_[at] == '\t' && separator_ != '\t'))) {
        ++at;
    }
    return at;
}

void RecordReader::passLineEnd() {
    // Python's csv module writes \r\r\n on Windows.
    const std::string_view rest = text_.substr(at_);
    at_ = std::min(text_.size(),
                   at_ + (rest.starts_with("\r\r\n") ? 3 : 1) + (rest.starts_with("\r\n") ? 1 : 0));
    ++line_;
}

void RecordReader::skipTo(int line) {
    while (line_ < line && at_ < text_.size()) {
        while (!atLineEnd(at_)) {
            ++at_;
        }
        passLineEnd();
    }
}

std::string_view RecordReader::plainCell() {
    const std::size_t start = at_;
    while (!atCellEnd(at_)) {
        ++at_;
    }
    std::size_t end = at_;
    while (end > start && (text_[end - 1] == ' ' || text_[end - 1] == '\t')) {
        --end;
    }
    return text_.substr(start, end - start);
}

std::size_t RecordReader::closingQuote(bool withinLine, Backslash backslash) const {
    const char quote = text_[at_];
    for (std::size_t at = at_ + 1; at < text_.size() && !(withinLine && atLineEnd(at)); ++at) {
        const bool quoteFollows = at + 1 < text_.size() && text_[at + 1] == quote;
        const bool escapes = backslash == Backslash::Escapes || (backslash == Backslash::EscapesInnerQuotes &&
                                                                 quoteFollows && !atCellEnd(at + 2));
        if (text_[at] == '\\' ? escapes : text_[at] == quote && quoteFollows) {
            ++at;
        } else if (text_[at] == quote) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// The first rule under which the cell is whole: within its line if any allows that, and otherwise beyond.
RecordReader::Backslash RecordReader::backslashInCell(bool withinLine) const {
    if (isArff_) {
        return Backslash::Escapes;
    }
    for (const bool staysInLine : {true, withinLine}) {
        for (const Backslash rule : {Backslash::Plain, Backslash::EscapesInnerQuotes, Backslash::Escapes}) {
            if (endsCell(closingQuote(staysInLine, rule))) {
                return rule;
            }
        }
    }
    return Backslash::Plain;
}

bool RecordReader::endsCell(std::size_t close) const {
    return close != std::string_view::npos &&
           atCellEnd(separator_ == ' ' ? close + 1 : pastPadding(close + 1));
}

std::string_view RecordReader::quotedCell(Record& record, bool mayBeProse) {
    const Backslash backslash = backslashInCell(mayBeProse);
    const std::size_t close = closingQuote(mayBeProse, backslash);
    const bool isClosed = close != std::string_view::npos;
    const std::string_view inside =
        text_.substr(at_ + 1, isClosed ? close - at_ - 1 : std::string_view::npos);
    if (!endsCell(close)) {
        if (!mayBeProse && (!isClosed || inside.find_first_of("\r\n") != std::string_view::npos)) {
            throw InputError("a quote opens on line " + std::to_string(line_) +
                             " and is not closed at the end of its cell. Close it or remove it");
        }
        return plainCell();
    }
    for (std::size_t i = 0; i < inside.size(); ++i) {
        line_ += inside[i] == '\n' || (inside[i] == '\r' && !inside.substr(i).starts_with("\r\n")) ? 1 : 0;
    }
    const char quote = text_[at_];
    at_ = separator_ == ' ' ? close + 1 : pastPadding(close + 1);
    const bool hasEscapes = backslash != Backslash::Plain || inside.find(quote) != std::string_view::npos;
    if (!hasEscapes || record.cells.size() > limits::tableColumns) {
        return trimmed(inside);
    }
    return trimmed(record.unescaped.emplace_back(unescaped(inside, quote, backslash)));
}

std::string RecordReader::unescaped(std::string_view inside, char quote, Backslash backslash) const {
    std::string plain;
    for (std::size_t i = 0; i < inside.size(); ++i) {
        const char next = i + 1 < inside.size() ? inside[i + 1] : '\0';
        const bool escapes = inside[i] == '\\'
                                 ? backslash != Backslash::Plain &&
                                       (next == quote || (isArff_ && std::string_view("\\'\"%").find(next) !=
                                                                         std::string_view::npos))
                                 : inside[i] == quote && next == quote;
        plain += inside[i += escapes ? 1 : 0];
    }
    return plain;
}

bool RecordReader::next(Record& record) {
    if (at_ >= text_.size()) {
        return false;
    }
    const std::size_t start = at_ = pastPadding(at_);
    record.line = line_;
    record.text = text_.substr(start);
    record.cells.clear();
    record.areQuoted.clear();
    record.unescaped.clear();
    record.startsQuoted = at_ < text_.size() && quotes_.find(text_[at_]) != std::string_view::npos;
    const bool mayBeProse = record.looksLikeComment();
    for (bool more = !atRowEnd(at_); more;) {
        const bool isQuoted =
            at_ < text_.size() && (text_[at_] == quotes_.front() || text_[at_] == quotes_.back());
        const std::string_view cell = isQuoted ? quotedCell(record, mayBeProse) : plainCell();
        if (record.cells.size() <= limits::tableColumns + 1) {
            record.cells.push_back(cell);
            record.areQuoted.push_back(static_cast<char>(isQuoted));
        }
        more = !atRowEnd(separator_ == ' ' ? pastPadding(at_) : at_);
        at_ = pastPadding(more ? at_ + 1 : at_);
    }
    record.text = text_.substr(start, at_ - start);
    while (!atLineEnd(at_)) {
        ++at_;
    }
    passLineEnd();
    return true;
}

}  // namespace plab
