#include "core/io/documents/links.h"

#include <fmt/format.h>
#include <QUrl>
#include <QUrlQuery>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/documents/documents.h"
#include "core/io/tables/table_embedding.h"
#include "core/lessons/homework.h"

namespace plab {
namespace {

constexpr QByteArray::Base64Options alphabetOfLinks =
    QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

/// Qt writes the size before zlib's stream. A link leaves it out, so that a damaged one cannot ask for any
/// amount of memory.
constexpr qsizetype bytesOfSize = 4;

std::string packedForLink(const std::string& text) {
    const QByteArray compact = QByteArray::fromStdString(parseJson(text).dump());
    return qCompress(compact, 9).mid(bytesOfSize).toBase64(alphabetOfLinks).toStdString();
}

std::string unpackedFromLink(const QString& packed) {
    const QByteArray text =
        qUncompress(QByteArray(bytesOfSize, 0) + QByteArray::fromBase64(packed.toLatin1(), alphabetOfLinks));
    if (text.isEmpty()) {
        throw InputError(
            "The link is damaged, or its end was cut off. Ask for it again, or for the document as a file.");
    }
    return text.toStdString();
}

void checkLengthOfLink(const std::string& link) {
    if (link.size() > longestLink) {
        throw InputError(
            fmt::format("The link has {}, and may have {}. Share the document as a file instead.",
                        countText(std::ssize(link), "character"), countText(longestLink, "character")));
    }
}

}  // namespace

std::string checkedSite(const std::string& typed) {
    const QString text = QString::fromStdString(typed).trimmed();
    const QUrl site(text.contains("://") ? text : "https://" + text, QUrl::StrictMode);
    if (!site.isValid() || site.host().isEmpty() || (site.scheme() != "https" && site.scheme() != "http")) {
        throw InputError(inQuotes(typed) + " is not a web address, such as https://example.org/lab/");
    }
    return site.toEncoded(QUrl::RemoveFragment | QUrl::RemoveUserInfo).toStdString();
}

DocumentContents linkedPartOf(const DocumentContents& contents) {
    if (isAtTeachersStep(contents)) {
        throw InputError("This step is the teacher's, so no link may hold it. Go to another step first.");
    }
    DocumentContents linked = handoutOf(contents);
    linked.isHandout = !linked.lesson.steps.empty();
    linked.setup() = contents.setup();
    if (reachedStep(contents) != nullptr) {
        const auto first = contents.lesson.steps.begin();
        const auto hidden =
            std::count_if(first, first + contents.place.step, std::mem_fn(&LessonStep::isForTeacher));
        linked.place = {contents.place.step - static_cast<int>(hidden), contents.place.exploring};
    }
    return linked;
}

bool hasOwnTable(const DocumentContents& contents) {
    const auto isOwn = [](const TableFile& file) {
        return !file.path.empty() && !file.path.starts_with(":/");
    };
    return std::ranges::any_of(tablesIn(contents), [&isOwn](const TableSpec& table) {
        return isOwn(table.source.file) || isOwn(table.source.test);
    });
}

std::string linkTo(const std::string& site, const DocumentContents& contents, bool withTables) {
    DocumentContents linked = linkedPartOf(contents);
    hideFoldersOfTables(linked, withTables);
    std::string link = site + "#document=" + packedForLink(documentText(linked));
    checkLengthOfLink(link);
    return link;
}

Address parseAddress(const std::string& fragment) {
    checkLengthOfLink(fragment);
    const QUrlQuery query(QString::fromStdString(fragment));
    const auto value = [&query](const char* key) { return query.queryItemValue(key, QUrl::FullyDecoded); };
    Address address{value("example").toStdString(), value("file").toStdString()};
    if (query.hasQueryItem("document")) {
        address.document = unpackedFromLink(value("document"));
    }
    if (!fragment.empty() && address.example.empty() && address.file.empty() && address.document.empty()) {
        throw InputError(
            "The link names nothing to open. After its #, it needs example=, file= or document=.");
    }
    if (!address.example.empty() && std::ranges::count(exampleNames(), address.example) == 0) {
        throw InputError("There is no example named " + inQuotes(address.example) + ". " +
                         suggestion(address.example, exampleNames()));
    }
    if (query.hasQueryItem("step")) {
        address.step = value("step").toInt();
        if (address.step < 1) {
            throw InputError("The link's step must be a whole number from 1.");
        }
    }
    return address;
}

}  // namespace plab
