#include "core/tables/parsing/header_finder.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "core/tables/parsing/cells.h"

namespace plab {
namespace {

class HeaderFinder {
public:
    HeaderFinder(const RowSample& sample, const ReadingOptions& options)
        : sample_(sample),
          rows_(sample.rows),
          wanted_(options.header),
          keepsEveryRow_(options.keepsEveryRow) {}

    void fill(TableLayout& layout) const {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (!isCandidate(i) || isCountLine(rows_[i])) {
                continue;
            }
            const bool isHeader = wanted_ == HeaderRow::Auto ? looksLikeHeader(i) : wanted_ == HeaderRow::Yes;
            if (isHeader && isTitleOverHeader(i)) {
                continue;
            }
            layout.firstLine = rows_[i].line;
            if (isHeader) {
                takeNames(rows_[i], layout);
                layout.firstLine =
                    i + 1 < rows_.size() && !keepsEveryRow_ ? rows_[i + 1].line : rows_[i].line + 1;
                if (isSecondHeaderRow(i + 1)) {
                    layout.unitsLine = rows_[i + 1].line;
                    layout.otherNames = namesIn(rows_[i + 1]);
                } else if (i > 0 && sample_.isFull(rows_[i - 1]) && rows_[i - 1].line + 1 == rows_[i].line) {
                    layout.otherNames = namesIn(rows_[i - 1]);
                }
            } else if (wanted_ == HeaderRow::Auto && i > 0) {
                takeCommentedNames(rows_[i - 1], layout);
            }
            return;
        }
    }

private:
    int width() const { return sample_.width; }

    /// Cells of a row that hold numbers, and that hold other text, where the table has numbers.
    std::pair<int, int> numbersAndWords(const Record& row) const {
        const std::size_t shift = std::ssize(row.cells) < width() ? 1 : 0;
        std::pair counts(0, 0);
        for (std::size_t column = shift; std::cmp_less(column, width()); ++column) {
            const std::string_view cell = row.cells[column - shift];
            if (sample_.isNumericColumn[column] && !isMissingNumber(cell)) {
                ++(isNumeric(cell) ? counts.first : counts.second);
            }
        }
        return counts;
    }

    int occurrencesBelow(std::size_t index, int column) const {
        return static_cast<int>(std::count_if(
            rows_.begin() + static_cast<std::ptrdiff_t>(index) + 1, rows_.end(), [&](const Record& row) {
                return sample_.isFull(row) && row.cells[column] == rows_[index].cells[column];
            }));
    }

    /// R leaves out the header's cell over its row names, which all differ and are no measurements.
    bool headsRowNames(std::size_t index) const {
        if (std::ssize(rows_[index].cells) + 1 != width() || width() < 3 || index + 1 == rows_.size() ||
            !sample_.isFull(rows_[index + 1]) || rows_[index].filledCount() + 1 != width() ||
            numbersAndWords(rows_[index]).first > 0 || numbersAndWords(rows_[index + 1]).second > 0) {
            return false;
        }
        std::set<std::string_view> seen;
        return std::all_of(
            rows_.begin() + static_cast<std::ptrdiff_t>(index) + 1, rows_.end(), [&](const Record& row) {
                const std::string_view name = row.cells.front();
                return !sample_.isFull(row) ||
                       (seen.insert(name).second && (row.startsQuoted || !isNumeric(name) ||
                                                     name.find_first_of(".,-") == std::string_view::npos));
            });
    }

    bool isCandidate(std::size_t index) const {
        const Record& row = rows_[index];
        if (row.looksLikeComment() && (row.cells.front().size() > 1 || isBlanks(sample_.separator))) {
            return false;
        }
        if (!sample_.isFull(row)) {
            return wanted_ != HeaderRow::No && headsRowNames(index);
        }
        // A spreadsheet pads a title with empty cells. Weka pads a header, after five names.
        constexpr int tooManyForTitle = 5;
        const auto [numbers, words] = numbersAndWords(row);
        return 2 * row.filledCount() > sample_.usualFilled || row.filledCount() >= tooManyForTitle ||
               (numbers > 0 && words == 0);
    }

    /// scikit-learn's own files begin with the numbers of rows and of inputs, and then the names of the
    /// classes.
    bool isCountLine(const Record& row) const {
        return wanted_ != HeaderRow::Yes && row.cells.size() > 2 && isNumeric(row.cells[0]) &&
               row.cells[1] == std::to_string(width() - 1) && numbersAndWords(row).second > 0;
    }

    /// The names 0, 1, 2, … that pandas gives to columns without any.
    bool countsColumns(std::size_t index) const {
        int next = 0;
        for (const std::string_view cell : rows_[index].cells) {
            if (isNumeric(cell) && cell != std::to_string(next++)) {
                return false;
            }
        }
        const auto hasFraction = [](const Record& row) {
            return row.text.find('.') != std::string_view::npos;
        };
        return next >= 2 &&
               (rows_[index].cells.front().empty() || next >= 4 ||
                (next == 3 && std::ranges::any_of(rows_, hasFraction) && !hasFraction(rows_[index])));
    }

    bool looksLikeHeader(std::size_t index) const {
        const Record& row = rows_[index];
        if (!sample_.isFull(row)) {
            return true;
        }
        const auto [numbers, words] = numbersAndWords(row);
        if (words > 0 && numbers == 0) {
            return width() > 1 ||
                   row.text.find_first_of("0123456789+-.") != 0;  // A lone 1x is a faulty number
        }
        bool namesLabel = false;
        bool hasNewWord = false;
        for (int column = 0; column < width(); ++column) {
            if (!isNumeric(row.cells[column]) && !isMissingNumber(row.cells[column])) {
                if (occurrencesBelow(index, column) > 0) {
                    return false;
                }
                hasNewWord = true;
                namesLabel = namesLabel || labelLikeness(row.cells[column]) > 0;
            }
        }
        return words >= std::max(numbers, 1) || namesLabel || countsColumns(index) ||
               (hasNewWord && std::ranges::count(sample_.isNumericColumn, true) == 0);
    }

    /// Whether a row has words in place of all its numbers. With a class or a level that recurs below, it is
    /// rather a
    /// faulty row of data.
    bool isSecondHeaderRow(std::size_t index) const {
        if (index == rows_.size() || !sample_.isFull(rows_[index])) {
            return false;
        }
        for (int column = 0; column < width(); ++column) {
            const std::string_view cell = rows_[index].cells[column];
            if (!sample_.isNumericColumn[column] && !cell.empty() && occurrencesBelow(index, column) > 0 &&
                labelLikeness(cell) < 3) {
                return false;
            }
        }
        const auto [numbers, words] = numbersAndWords(rows_[index]);
        return numbers == 0 && words > 0;
    }

    /// How much a row reads as the names of columns, and not as a title, their groups or their units.
    std::tuple<int, int, bool> meritAsNames(const Record& row) const {
        const std::vector<std::string> cells = namesIn(row);
        int likeness = 0;
        bool hasIdentifier = false;
        for (const std::string& cell : cells) {
            likeness = std::max(likeness, labelLikeness(cell));
            hasIdentifier = hasIdentifier || cell.find('_') != std::string::npos;
        }
        std::set<std::string> different(cells.begin(), cells.end());
        different.erase("");
        return {static_cast<int>(different.size()), likeness, hasIdentifier};
    }

    /// A title may happen to have as many words as the table has columns.
    bool isTitleOverHeader(std::size_t index) const {
        if (!isSecondHeaderRow(index + 1) || !isCandidate(index + 1) ||
            rows_[index + 1].text.starts_with('<')) {
            return false;  // R prints the types of a tibble in angle brackets
        }
        const auto upper = meritAsNames(rows_[index]);
        return meritAsNames(rows_[index + 1]) > upper ||
               (isBlanks(sample_.separator) && std::get<1>(upper) == 0);
    }

    std::vector<std::string> namesIn(const Record& row) const {
        std::vector<std::string> names(std::ssize(row.cells) < width() ? 1 : 0);
        std::ranges::transform(row.cells, std::back_inserter(names), asName);
        names.resize(width());
        return names;
    }

    void takeNames(const Record& row, TableLayout& layout) const {
        layout.hasRowNames = std::ssize(row.cells) < width();
        layout.names = namesIn(row);
        layout.headerLine = row.line;
    }

    /// NumPy writes its header as a comment.
    void takeCommentedNames(const Record& above, TableLayout& layout) const {
        Record row;
        if (above.text.starts_with('#') && RecordReader(above.text.substr(1), sample_.separator).next(row) &&
            std::ssize(row.cells) == width() && row.filledCount() == width() &&
            std::ranges::none_of(row.cells, isNumeric)) {
            row.line = above.line;
            takeNames(row, layout);
        }
    }

    const RowSample& sample_;
    const std::deque<Record>& rows_;
    HeaderRow wanted_;
    bool keepsEveryRow_;
};

}  // namespace

void findHeader(const RowSample& sample, const ReadingOptions& options, TableLayout& layout) {
    HeaderFinder(sample, options).fill(layout);
}

}  // namespace plab
