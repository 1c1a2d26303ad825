// Addresses that open something in the program's web pages. All that they name follows the #, which a browser
// sends to no server.
#pragma once

#include <optional>

#include "core/document/document_contents.h"

namespace plab {

/// Safari takes 80,000 characters, and the other browsers more.
inline constexpr std::size_t longestLink = 60'000;

/// Returns the site's address without a fragment. Throws an InputError unless it is a web address.
std::string checkedSite(const std::string& typed);

/// Returns what a link holds: the setup on screen and the steps that are not the teacher's, without answers,
/// changes that were set aside, or any folder's name. Throws an InputError at a teacher's step.
DocumentContents linkedPartOf(const DocumentContents& contents);

/// Whether any of its tables is the user's own, and not a built-in one.
bool hasOwnTable(const DocumentContents& contents);

/// Returns the link that holds the linked part of these contents. Throws an InputError if it would be too
/// long.
std::string linkTo(const std::string& site, const DocumentContents& contents, bool withTables);

struct Address {
    std::string example;
    std::string file;      ///< It is a document on the same site.
    std::string document;  ///< It is the text of one that was packed into the address.
    std::optional<int> step;
};

/// Reads the part after the #. Throws an InputError if it is damaged or too long, or names no such example.
Address parseAddress(const std::string& fragment);

}  // namespace plab
