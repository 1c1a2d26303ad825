#pragma once

#include <QString>

#include "core/base/setting.h"

// What people type into fields, in any locale. Each throws an InputError that names `field`.

namespace plab {

/// Takes a point or a comma as the decimal mark, and fractions such as 1/3.
double typedNumber(const QString& text, const std::string& field);

/// Whole numbers may have separated thousands, and layers are sizes separated by commas or blanks.
SettingValue typedSetting(const QString& text, const SettingInfo& info);

/// A value as a field shows it.
QString shownSetting(const SettingValue& value, const SettingInfo& info);
QString shownNumber(double value);

}  // namespace plab
