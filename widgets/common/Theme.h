#pragma once

#include "project/Diagnostic.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace lw {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// The colours of the interface. Widgets read them as they paint, so a change needs only a repaint.
struct Theme {
    bool isDark;
    QColor window;  ///< Behind panels and bars.
    QColor surface; ///< Behind what is being edited.
    QColor field;
    QColor border;
    QColor line; ///< Fainter than a border.
    QColor hover;
    QColor selection;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor error;
    QColor warning;
    QColor number;
    QColor string;
    QColor keyword;

    QColor of(Severity severity) const;
};

const Theme &theme();

/// Styles the whole application.
void applyAppearance(Appearance appearance);

/// An icon of the icon theme, or with a leading colon one of resources/interface.
QIcon icon(std::string_view name);
QIcon icon(Severity severity);
QFont codeFont();
QFont emphasised(QFont font, double scale = 1);

} // namespace lw
