#pragma once

#include "support/User.h"

#include <QQuickItem>
#include <QQuickView>

namespace lw::test {

QQuickView &screenOf(User &user);

/// What the preview shows with this text, or has this name. Null if there is none.
QQuickItem *onScreen(User &user, const QString &text);

void clickOnScreen(User &user, const QString &text);

/// Opens a list in the preview, and takes the first entry that has what is typed.
void chooseOnScreen(User &user, const QString &list, const QString &typed);

} // namespace lw::test
