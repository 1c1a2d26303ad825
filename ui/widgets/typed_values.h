#pragma once

#include <QString>

#include "core/base/setting.h"

// What people type into fields, in any locale. Each throws an InputError that names `field`.

namespace plab {

/// Takes a point or a comma as the decimal mark, separated thousands, percentages, and fractions such as 1/3.
/// It refuses 1,000, which could be 1 or a thousand.
double typedNumber(const QString& text, const std::string& field);

/// Whole numbers may have separated thousands, and layers are sizes separated by commas or blanks.
SettingValue typedSetting(const QString& text, const SettingInfo& info);

/// The values of a sweep, with commas between them.
std::vector<std::string> typedValues(const QString& text);

/// A value as a field shows it.
QString shownSetting(const SettingValue& value, const SettingInfo& info);
QString shownNumber(double value);

}  // namespace plab
