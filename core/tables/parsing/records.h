#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace plab {

/// One row of a file, as text. Its cells are trimmed and unquoted, and valid until the next row is read into
/// it.
struct Record {
    int line = 0;
    std::string_view text;
    std::vector<std::string_view> cells;  ///< Cut off just past the limit on columns
    std::vector<char> areQuoted;          ///< For each cell
    bool startsQuoted = false;
    std::deque<std::string> unescaped;

    bool looksLikeComment() const;
    int filledCount() const;
};

/// A separator that stands for two or more spaces, so that single ones can stand inside a cell.
inline constexpr char wideGap = '\v';

inline bool isBlanks(char separator) {
    return separator == ' ' || separator == wideGap;
}

/// Cuts text into rows and cells as RFC 4180 does, with any line ends. No packaged parser also takes aligned
/// spaces, tells the line of each row and can be started in the middle of a file.
class RecordReader {
public:
    /// A `separator` of ' ' stands for any run of spaces and tabs. `quotes` holds the characters that can
    /// quote a cell.
    RecordReader(std::string_view text, char separator, std::string_view quotes = "\"")
        : text_(text),
          separator_(isBlanks(separator) ? ' ' : separator),
          needsWideGap_(separator == wideGap),
          quotes_(quotes) {}

    /// A % outside quotes then ends its line, and a backslash inside them always escapes.
    void followArff() { isArff_ = true; }

    /// Returns false at the end. Throws an InputError for a quote that is never closed.
    bool next(Record& record);
    /// Moves on to the start of a line, counted from 1.
    void skipTo(int line);
    std::size_t position() const { return at_; }

private:
    bool atLineEnd(std::size_t at) const {
        return at >= text_.size() || text_[at] == '\n' || text_[at] == '\r';
    }
    bool atRowEnd(std::size_t at) const { return atLineEnd(at) || (isArff_ && text_[at] == '%'); }
    bool atCellEnd(std::size_t at) const;
    std::size_t pastPadding(std::size_t at) const;
    void passLineEnd();
    std::string_view plainCell();
    std::string_view quotedCell(Record& record, bool mayBeProse);
    /// What a backslash does inside quotes: nothing, as in RFC 4180; escape the next character, as R and Weka
    /// write;
    /// or escape only a quote that cannot end the cell.
    enum class Backslash : std::uint8_t { Plain, Escapes, EscapesInnerQuotes };
    std::size_t closingQuote(bool withinLine, Backslash backslash) const;
    Backslash backslashInCell(bool withinLine) const;
    std::string unescaped(std::string_view inside, char quote, Backslash backslash) const;
    bool endsCell(std::size_t close) const;

    std::string_view text_;
    char separator_;
    bool needsWideGap_;
    bool isArff_ = false;
    std::string_view quotes_;
    std::size_t at_ = 0;
    int line_ = 1;
};

}  // namespace plab
