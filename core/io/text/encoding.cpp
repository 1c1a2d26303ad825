#include "core/io/text/encoding.h"

#include <fmt/format.h>
#include <iconv.h>

#include <QStringConverter>
#include <algorithm>
#include <cstdint>
#include <memory>

#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/base/text.h"
#include "core/io/text/files.h"

namespace plab {

std::string encodingOf(std::string_view bytes, const std::string& wanted) {
    // A file that belies its mark can only be read by the name that is set.
    if (const auto marked = QStringConverter::encodingForData(bytes);
        marked && (*marked != QStringConverter::Utf8 || QByteArrayView(bytes).isValidUtf8())) {
        return QStringConverter::nameForEncoding(*marked);
    }
    return wanted == automatic ? "UTF-8" : wanted;
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
    // An empty name, or one with a slash, would ask iconv for the locale's encoding or to drop bytes.
    const bool isName = !encoding.empty() && encoding.find('/') == std::string::npos;
    iconv_t converter = iconv_open("UTF-8", isName ? encoding.c_str() : "?");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw InputError({"table.encoding", "the encoding"}, inQuotes(encoding),
                         "auto, or a name such as windows-1252");
    }
    bytes = withoutByteOrderMark(bytes);
    constexpr std::size_t mostGrowth = 3;
    std::size_t room = mostGrowth * bytes.size();
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): what is never written takes no memory
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    char* from = const_cast<char*>(bytes.data());
    char* to = buffer.get();
    std::size_t unread = bytes.size();

    // Windows reads the five bytes that its Western encoding leaves free as control characters, and iconv not
    // at all.
    for (iconv(converter, &from, &unread, &to, &room); unread > 0 && lowerCase(encoding) == "windows-1252";
         iconv(converter, &from, &unread, &to, &room)) {
        *to++ = '\xC2';
        *to++ = *from++;
        room -= 2;
        --unread;
    }
    iconv(converter, nullptr, nullptr, &to, &room);
    iconv_close(converter);
    const std::string_view text(buffer.get(), to);
    if (unread > 0) {
        const auto line = 1 + std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
        throw InputError(
            fmt::format("line {} has bytes that are not {}. Set the encoding (table.encoding) to the file's "
                        "own, such as windows-1252, or save the file as UTF-8",
                        line, encoding));
    }
    return std::string(withoutByteOrderMark(text));
}

}  // namespace plab
