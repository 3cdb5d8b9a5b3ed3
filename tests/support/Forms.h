#pragma once

#include "support/User.h"

namespace lw::test {

/// Adds a record through New record.
void create(User &user, const QString &kind, const QString &name);

/// Takes an option of the drop-down list with this name.
void choose(User &user, QWidget &within, const QString &list, const QString &option);

} // namespace lw::test
