#include "widgets/common/Theme.h"

#include "project/QtText.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>

namespace lw {
namespace {

const Theme light{.isDark = false,
                  .window = 0xf3f4f6,
                  .surface = 0xffffff,
                  .field = 0xffffff,
                  .border = 0xcfd4dc,
                  .line = 0xe3e6eb,
                  .hover = 0xeceff3,
                  .selection = 0xdce8fb,
                  .text = 0x1d232c,
                  .muted = 0x657080,
                  .accent = 0x2563c9,
                  .onAccent = 0xffffff,
                  .error = 0xc62f3b,
                  .warning = 0x9a6200,
                  .number = 0xa3500a,
                  .string = 0x1a7a45,
                  .keyword = 0x8a3fc0};

const Theme dark{.isDark = true,
                 .window = 0x1b1e24,
                 .surface = 0x23272f,
                 .field = 0x1c2027,
                 .border = 0x424a57,
                 .line = 0x313742,
                 .hover = 0x2c313b,
                 .selection = 0x2a4163,
                 .text = 0xe3e7ee,
                 .muted = 0x98a2b3,
                 .accent = 0x74a9ff,
                 .onAccent = 0x10151d,
                 .error = 0xff7b84,
                 .warning = 0xe8b455,
                 .number = 0xf0ab6c,
                 .string = 0x86d3a0,
                 .keyword = 0xcfa1f5};

const Theme *current = &light;

/// Fusion, whose disabled icons would hardly differ from the others in the dark.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap &pixmap,
                                const QStyleOption *) const override
    {
        QImage image = pixmap.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), QColor(0, 0, 0, mode == QIcon::Disabled ? 90 : 255));
        painter.end();
        return QPixmap::fromImage(image);
    }
};

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.window, colours.window);
    for (const auto &[role, colour] : std::initializer_list<std::pair<QPalette::ColorRole, QColor>>{
             {QPalette::WindowText, colours.text},
             {QPalette::Base, colours.surface},
             {QPalette::AlternateBase, colours.hover},
             {QPalette::Text, colours.text},
             {QPalette::ButtonText, colours.text},
             {QPalette::PlaceholderText, colours.muted},
             {QPalette::Highlight, colours.accent},
             {QPalette::HighlightedText, colours.onAccent},
             {QPalette::Link, colours.accent},
             {QPalette::ToolTipBase, colours.surface},
             {QPalette::ToolTipText, colours.text}})
        palette.setColor(role, colour);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.muted);
    return palette;
}

QString styleSheetOf(const Theme &colours)
{
    QFile file(":/resources/interface/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto &[name, colour] :
         std::initializer_list<std::pair<const char *, QColor>>{{"@window", colours.window},
                                                                {"@surface", colours.surface},
                                                                {"@field", colours.field},
                                                                {"@border", colours.border},
                                                                {"@line", colours.line},
                                                                {"@hover", colours.hover},
                                                                {"@selection", colours.selection},
                                                                {"@text", colours.text},
                                                                {"@muted", colours.muted},
                                                                {"@accent", colours.accent},
                                                                {"@onAccent", colours.onAccent},
                                                                {"@error", colours.error}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

QColor Theme::of(Severity severity) const
{
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : accent;
}

const Theme &theme() { return *current; }

void applyAppearance(Appearance appearance)
{
    // Both are taken before the first change hides them.
    static const bool isSystemDark = QApplication::palette().window().color().lightness() < 128;
    static const QString systemIcons = QIcon::themeName();

    const bool isDark =
        appearance == Appearance::System ? isSystemDark : appearance == Appearance::Dark;
    current = isDark ? &dark : &light;
    const QString breeze = isDark ? "breeze-dark" : "breeze";
    const bool suitsSystemIcons =
        isDark == isSystemDark && !systemIcons.isEmpty() && systemIcons != "hicolor";
    if (!QIcon::themeSearchPaths().contains("/usr/share/icons"))
        QIcon::setThemeSearchPaths(QIcon::themeSearchPaths() << "/usr/share/icons");
    QIcon::setFallbackThemeName(breeze);
    QIcon::setThemeName(suitsSystemIcons ? systemIcons : breeze);

    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
}

QIcon icon(std::string_view name)
{
    static TextMap<QIcon> icons;
    const auto [known, isNew] = icons.try_emplace(std::string(name));
    if (isNew && name.starts_with(':'))
        known->second = QIcon(toQt(fmt::format(":/resources/interface/{}.svg", name.substr(1))));
    else if (isNew && !name.empty())
        known->second = QIcon::fromTheme(toQt(name));
    return known->second;
}

QIcon icon(Severity severity) { return icon(fmt::format(":{}", nameOf(severity))); }

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont emphasised(QFont font, double scale)
{
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

} // namespace lw
