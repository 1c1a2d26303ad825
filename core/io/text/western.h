#pragma once

#include <QString>

#include <string_view>

namespace plab {

QString fromWindows1252(std::string_view bytes);

}  // namespace plab
