#include "core/tables/parsing/cells.h"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "core/base/text.h"

namespace plab {
namespace {

bool isDigitByte(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Without a sign of currency, or the star that Weka gives the largest probability.
std::string inAscii(std::string_view cell) {
    std::string text(cell.substr(cell.starts_with('$') || cell.starts_with('*') ? 1 : 0));
    if (std::ranges::any_of(text, [](unsigned char letter) { return letter >= 0x80; })) {
        boost::replace_all(text, "−", "-");
        boost::replace_first(text, "€", "");
        boost::replace_first(text, "£", "");
        for (const char* space : {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x89", "’"}) {
            boost::replace_all(text, space, " ");
        }
    }
    return std::string(trimmed(text));
}

/// Removes the separators of thousands, if they all stand where such separators do.
bool ungroup(std::string& text, char mark) {
    const std::size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(text.find(mark), text.size());
    const std::size_t group = text.find_first_of(mark == '.' ? ", '" : ". '");
    if (group >= end || group == first || group > first + 3 || text[first] == '0' || (end - group) % 4 != 0) {
        return false;
    }
    const char separator = text[group];
    for (std::size_t i = first; i < end; ++i) {
        if ((end - i) % 4 == 0 ? text[i] != separator : !isDigitByte(text[i])) {
            return false;
        }
    }
    const auto whole = text.begin() + static_cast<std::ptrdiff_t>(end);
    text.erase(std::remove(text.begin(), whole, separator), whole);
    return true;
}

}  // namespace

bool isMissing(std::string_view cell) {
    static constexpr std::array<std::string_view, 13> marks{
        "", "NA", "?", "NaN", "nan", "NAN", "N/A", "n/a", "#N/A", "#NV", "NULL", "null", "<NA>"};
    return std::ranges::find(marks, cell) != marks.end();
}

bool isMissingNumber(std::string_view cell) {
    static constexpr std::array<std::string_view, 9> marks{".",    "-",  "--",   "–",      "—",
                                                           "None", "na", "n.a.", "missing"};
    const bool isSpreadsheetError =
        cell.size() > 3 && cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')) &&
        cell.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == std::string_view::npos;
    return isMissing(cell) || isSpreadsheetError || std::ranges::find(marks, cell) != marks.end();
}

std::optional<CellNumber> numberInCell(std::string_view cell, char mark) {
    if (const bool isBracketed = cell.starts_with('(') && cell.ends_with(')');
        cell.size() > 1 && (isBracketed || (cell.ends_with('-') && isDigitByte(cell[cell.size() - 2])))) {
        const std::string_view size =
            isBracketed ? cell.substr(1, cell.size() - 2) : cell.substr(0, cell.size() - 1);
        const std::optional<CellNumber> number =
            size.find_first_of("(+") == std::string_view::npos && !size.starts_with('-')
                ? numberInCell(size, mark)
                : std::nullopt;
        return number ? std::optional(CellNumber{-number->value, number->isGrouped, true}) : std::nullopt;
    }
    std::optional<double> value =
        mark == '.' || cell.find('.') == std::string_view::npos ? parseNumber(cell) : std::nullopt;
    bool isGrouped = false;
    if (!value && !cell.ends_with(',') && cell.size() < 60 && std::ranges::any_of(cell, isDigitByte)) {
        const bool isPercent = cell.ends_with('%');
        std::string text = inAscii(trimmed(cell.substr(0, cell.size() - (isPercent ? 1 : 0))));
        isGrouped = ungroup(text, mark);
        if (mark == ',' && text.find('.') != std::string::npos) {
            return std::nullopt;
        }
        std::ranges::replace(text, mark, '.');
        value = parseNumber(isPercent ? text + "e-2" : text);
    }
    return value ? std::optional(CellNumber{*value, isGrouped}) : std::nullopt;
}

bool isNumeric(std::string_view cell) {
    const auto isPlain = [cell](char mark) {
        const std::optional<CellNumber> number = numberInCell(cell, mark);
        return number && !number->isAccountants;
    };
    return isPlain('.') || isPlain(',');
}

std::string asName(std::string_view cell) {
    std::string name(cell);
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; }, ' ');
    for (const char* unwanted : {"\xC2\xA0", "\xEF\xBF\xBE", "\xEF\xBF\xBF", "\xEF\xBB\xBF"}) {
        boost::replace_all(name, unwanted, " ");
    }
    return std::string(trimmed(name));
}

std::string nameInWords(std::string_view name) {
    std::string spaced;
    for (const char letter : name) {
        const bool startsWord =
            letter >= 'A' && letter <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z';
        const bool isBreak = std::string_view(" _.-:").find(letter) != std::string_view::npos;
        if ((startsWord || isBreak) && !spaced.ends_with(' ')) {
            spaced += ' ';
        }
        spaced.append(isBreak ? 0 : 1, letter);
    }
    return lowerCase(trimmed(spaced));
}

bool namesPrediction(std::string_view name) {
    return std::ranges::any_of(split(nameInWords(name), ' '), [](const std::string& word) {
        return word == "pred" || word == "hat" || word == "yhat" || word.starts_with("predict");
    });
}

bool isWordOfProbability(const std::string& word) {
    static constexpr std::array<std::string_view, 9> words{"p",         "pr",   "prob",  "proba", "probs",
                                                           "posterior", "phat", "score", "risk"};
    return std::ranges::count(words, word) > 0 || word.starts_with("probabilit") || namesPrediction(word);
}

int labelLikeness(std::string_view name) {
    // Unlike "class", the first few can mean nothing else.
    static const std::map<std::string, int, std::less<>> known{
        {"truth", 4},    {"survived", 4}, {"class", 3},   {"classes", 3}, {"label", 3},
        {"labels", 3},   {"target", 3},   {"outcome", 3}, {"klasse", 3},  {"y", 2},
        {"actual", 2},   {"observed", 2}, {"species", 2}, {"sp", 2},      {"diagnosis", 2},
        {"category", 2}, {"response", 2}, {"result", 2},  {"quality", 2}};
    const std::string whole = nameInWords(name);
    if (const auto found = known.find(whole); found != known.end()) {
        return found->second;
    }
    const std::vector<std::string> words = split(whole, ' ');
    int strongest = 0;
    for (const std::string& word : words) {
        if (known.contains(word)) {
            strongest = std::max(strongest, known.at(word));
        }
    }
    const bool saysTrue = std::ranges::count(words, "true") + std::ranges::count(words, "truth") > 0;
    return saysTrue && strongest > 0 ? 4 : static_cast<int>(strongest == 3);
}

}  // namespace plab
