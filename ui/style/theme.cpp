#include "ui/style/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QRegularExpression>
#include <QSettings>

#include <map>

#include "core/io/text/files.h"

namespace plab {
namespace {

/// The colours that the style sheet names after an @.
std::map<QString, QColor> namedColours(Colours colours) {
    const auto either = [colours](QRgb light, QRgb dark) { return QColor(colours.isDark ? dark : light); };
    return {{"paper", colours.paper()},
            {"text", colours.of({})},
            {"muted", colours.of({Ink::Role::Muted})},
            {"warning", colours.of({Ink::Role::Warning})},
            {"window", either(0xF5F6F8, 0x23272D)},
            {"line", either(0xDCDFE4, 0x3A4048)},
            {"border", either(0xC9CDD4, 0x4C535D)},
            {"disabled", either(0xA0A5AD, 0x6F7680)},
            {"accent", either(0x2F62A8, 0x3B76C9)},
            {"link", either(0x2F62A8, 0x86B6FA)},
            {"hover", either(0xE9F1FC, 0x263750)},
            {"alarm", either(0xFDECEF, 0x472531)},
            {"ask", either(0xFFF4DC, 0x3D3420)},
            {"met", either(0xDDF3E4, 0x1F3D2A)}};
}

}  // namespace

QFont plotFont(int pixelSize, bool bold) {
    QFont font("DejaVu Sans");
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    return font;
}

QString inLineOrder(QString text) {
    static const QString letter = R"([\x{0590}-\x{08FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC}])";
    static const QRegularExpression run(QString("(%1+(?: +%1+)*)").arg(letter));
    return text.replace(run, QStringLiteral("\u200E\\1\u200E"));
}

QString asToolTip(QString text) {
    // Qt wraps only markup, which a screen reader would spell out. So the lines are broken here, and a word
    // joiner keeps Qt from seeing a tag in the user's text.
    static const QRegularExpression line(R"((.{1,72})(?:\s+|$))");
    return text.replace(line, "\\1\n").trimmed().replace('<', "<\u2060").replace("&lt;", "&\u2060lt;");
}

void applyTheme(QApplication& application, Colours colours) {
    const std::map<QString, QColor> named = namedColours(colours);
    if (application.styleSheet().isEmpty()) {  // Each of these would restyle every widget again
        QApplication::setStyle("Fusion");
        QApplication::setFont(plotFont());
        QApplication::setWindowIcon(QIcon(":/look/posteriorlab.svg"));
    }
    application.setProperty(patternsProperty, colours.hasPatterns);

    // Qt replaces one sheet by another by restyling each widget once for every ancestor that it has.
    application.setStyleSheet({});
    QPalette palette(named.at("window"), named.at("window"));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, named.at("text"));
        palette.setColor(QPalette::Disabled, role, named.at("disabled"));
    }
    palette.setColor(QPalette::Base, named.at("paper"));
    palette.setColor(QPalette::Highlight, named.at("accent"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, named.at("link"));
    palette.setColor(QPalette::PlaceholderText, named.at("disabled"));
    QApplication::setPalette(palette);
    application.setStyleSheet(styleSheetAt(1));
    // A change of style brings back the system's own fonts for menus, tables and message boxes, where it has
    // any.
    if (QApplication::font("QMenuBar") != QApplication::font()) {
        QApplication::setFont(plotFont());
    }
}

void applyPreferredTheme() {
    applyTheme(*qApp,
               {QSettings().value("dark").toBool(), false, QSettings().value(patternsProperty).toBool()});
}

QString styleSheetAt(double scale) {
    static const QRegularExpression variable(R"(@(\w+)|(\d+)px)");
    const std::map<QString, QColor> named = namedColours(Colours::onScreen());
    const QString source =
        toQt(readFile(":/look/style.qss", 1 << 20)) + (scale == 1 ? "" : "* { font-size: 12px; }");
    QString sheet;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(source)) {
        sheet += source.mid(done, match.capturedStart() - done);
        sheet += match.hasCaptured(1)
                     ? named.at(match.captured(1)).name()
                     : QString::number(static_cast<int>(match.captured(2).toInt() * scale)) + "px";
        done = match.capturedEnd();
    }
    return sheet + source.mid(done);
}

}  // namespace plab
