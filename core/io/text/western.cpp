#include "core/io/text/western.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace plab {

QString fromWindows1252(std::string_view bytes) {
#ifdef Q_OS_WIN  // Where Qt is built without ICU, and so lacks this encoding
    const int size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    MultiByteToWideChar(1252, 0, bytes.data(), size, reinterpret_cast<wchar_t*>(text.data()), size);
    return text;
#else
    return QStringDecoder("windows-1252")(bytes);
#endif
}

}  // namespace plab
