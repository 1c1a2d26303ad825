#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plab {

// What the text of one cell means.

/// A missing cell is empty, or holds NA, ? or the like.
bool isMissing(std::string_view cell);
/// Also the marks that stand for no number, but could name a class, such as a dash.
bool isMissingNumber(std::string_view cell);

struct CellNumber {
    double value = 0;
    bool isGrouped = false;      ///< Its thousands were separated
    bool isAccountants = false;  ///< It is negative as in (3.2) or 3.2-
};

/// `mark` is '.' or ','. The other one, a space or an apostrophe may separate thousands.
std::optional<CellNumber> numberInCell(std::string_view cell, char mark);
/// A number may be written with either decimal mark. An accountant's negative could be a unit or the mark of
/// a footnote, and does not count.
bool isNumeric(std::string_view cell);

/// One line of text that can stand as the name of a column or a class.
std::string asName(std::string_view cell);
/// A column's name in lower case, with single spaces between its words.
std::string nameInWords(std::string_view name);
/// Whether a column's name says that it holds a model's decisions.
bool namesPrediction(std::string_view name);

/// The same for a model's probabilities, of one word in lower case.
bool isWordOfProbability(const std::string& word);

/// How strongly a column's name says that it holds the true classes, from 0 to 4.
int labelLikeness(std::string_view name);

}  // namespace plab
