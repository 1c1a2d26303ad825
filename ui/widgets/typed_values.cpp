#include "ui/widgets/typed_values.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/sweeps/sweep_planning.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

/// Returns a number plain that was typed with its thousands separated by one kind of mark, and any decimals
/// after another.
QString withoutGrouping(const QString& text) {
    static const QRegularExpression grouped(
        R"(^([-+]?[1-9]\d{0,2}([.,'\s])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = grouped.match(text);
    return match.hasMatch() ? match.captured(1).remove(match.captured(2)) + match.captured(3) : text;
}

/// One mark before three digits separates thousands in a whole number. Otherwise a point is the decimal mark,
/// as the fields show it, and a comma could be either.
std::optional<double> plainNumberIn(QString text, bool isWhole, const std::string& field) {
    static const QRegularExpression oneMark(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    if (isWhole || !oneMark.match(text).hasMatch()) {
        text = withoutGrouping(text);
    } else if (text.contains(',')) {
        throw InputError(field, inQuotes(text.toStdString()),
                         QString("typed as %1 or %2, since it could mean either")
                             .arg(withoutGrouping(text), QString(text).replace(',', '.'))
                             .toStdString());
    }
    return parseNumber(text.replace(',', '.').toStdString());
}

std::optional<double> numberIn(QString text, bool isWhole, const std::string& field) {
    if (text = text.trimmed(); !isWhole && text.endsWith('%') && text.count('%') == 1) {
        const std::optional<double> percentage = numberIn(text.chopped(1), false, field);
        return percentage ? std::optional(roundToDigits(*percentage / 100, 14)) : std::nullopt;
    }
    const QStringList parts = text.replace(u'−', u'-').split('/');
    const std::optional<double> above = plainNumberIn(parts.front().trimmed(), isWhole, field);
    const std::optional<double> below =
        parts.size() == 2 ? plainNumberIn(parts.back().trimmed(), isWhole, field) : 1;
    if (!above || !below || *below == 0 || parts.size() > 2) {
        return std::nullopt;
    }
    return *above / *below;
}

std::optional<SettingValue> layersIn(const QString& text) {
    static const QRegularExpression separators(R"([\s,;x×\[\]]+|^none$)");
    std::vector<int> sizes;
    for (const QString& part : text.trimmed().split(separators, Qt::SkipEmptyParts)) {
        bool isWhole = false;
        sizes.push_back(part.toInt(&isWhole));
        if (!isWhole) {
            return std::nullopt;
        }
    }
    return sizes == std::vector<int>{0} ? std::vector<int>{} : sizes;
}

}  // namespace

double typedNumber(const QString& text, const std::string& field) {
    const std::optional<double> number = numberIn(text, false, field);
    if (!number) {
        throw InputError(field, inQuotes(text.toStdString()), "a number");
    }
    return *number;
}

SettingValue typedSetting(const QString& text, const SettingInfo& info) {
    std::optional<SettingValue> value;
    if (info.type == SettingType::Layers) {
        value = layersIn(text);
    } else if (info.type == SettingType::Text) {
        value = text.toStdString();
    } else if (const QString word = text.trimmed().toLower();
               !info.unset.empty() && (word.isEmpty() || word.toStdString() == info.unset)) {
        value = info.unset;
    } else {
        value = numberIn(text, info.type == SettingType::Integer, info.label);
    }
    if (!value || !info.accepts(*value)) {
        throw InputError(info.label, inQuotes(text.toStdString()), info.rule());
    }
    return *value;
}

std::vector<std::string> typedValues(const QString& text) {
    static const QRegularExpression lists(R"(\[[^\]]*\]|"[^"]*")");
    static const QRegularExpression withinNumber(R"(\d,\d)");
    static const QRegularExpression notAValue(R"(,0\d)");
    const QString bare = QString(text).remove(lists);
    if (bare.contains(withinNumber) && (bare.contains(", ") || bare.contains(notAValue))) {
        throw InputError("The list of values", inQuotes(text.toStdString()),
                         "without commas inside its numbers, as in 0.5, 1000");
    }
    return splitValues(text.toStdString());
}

QString shownSetting(const SettingValue& value, const SettingInfo& info) {
    if (const auto* layers = std::get_if<std::vector<int>>(&value)) {
        QStringList sizes;
        for (const int size : *layers) {
            sizes.append(QString::number(size));
        }
        return sizes.isEmpty() ? "none" : sizes.join(", ");
    }
    if (const auto* word = std::get_if<std::string>(&value)) {
        return toQt(*word);
    }
    const double number = std::get<double>(value);
    const bool isCount = info.type == SettingType::Integer && info.slider != Slider::None;
    return isCount ? toQt(countText(std::llround(number))) : shownNumber(number);
}

QString shownNumber(double value) {
    return toQt(shortText(value, 12));
}

}  // namespace plab
