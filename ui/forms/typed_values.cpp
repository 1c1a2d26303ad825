#include "ui/forms/typed_values.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "ui/theme.h"

namespace plab {
namespace {

std::optional<double> numberIn(QString text) {
    text.replace(u'−', u'-').replace(",", text.contains('.') ? "" : ".");
    const std::vector<std::string> parts = split(text.toStdString(), '/');
    const std::optional<double> above = parts.empty() ? std::nullopt : parseNumber(parts.front());
    const std::optional<double> below = parts.size() == 2 ? parseNumber(parts.back()) : 1;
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
    const std::optional<double> number = numberIn(text);
    if (!number) {
        throw InputError(field, inQuotes(text.toStdString()), "a number");
    }
    return *number;
}

SettingValue typedSetting(const QString& text, const SettingInfo& info) {
    static const QRegularExpression thousands(R"(^\s*\d{1,3}([.,' ]\d{3})+\s*$)");
    static const QRegularExpression notDigit(R"(\D)");
    std::optional<SettingValue> value;
    if (info.type == SettingType::Layers) {
        value = layersIn(text);
    } else if (info.type == SettingType::Integer && thousands.match(text).hasMatch()) {
        value = numberIn(QString(text).remove(notDigit));
    } else {
        value = numberIn(text);
    }
    if (!value || !info.accepts(*value)) {
        throw InputError(info.label, inQuotes(text.toStdString()), info.rule());
    }
    return *value;
}

QString shownSetting(const SettingValue& value, const SettingInfo& info) {
    if (const auto* layers = std::get_if<std::vector<int>>(&value)) {
        QStringList sizes;
        for (const int size : *layers) {
            sizes.append(QString::number(size));
        }
        return sizes.isEmpty() ? "none" : sizes.join(", ");
    }
    const double number = std::get<double>(value);
    const bool isCount = info.type == SettingType::Integer && info.slider != Slider::None;
    return isCount ? toQt(countText(std::llround(number))) : shownNumber(number);
}

QString shownNumber(double value) {
    return toQt(shortText(value, 12));
}

}  // namespace plab
