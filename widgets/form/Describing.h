#pragma once

// What a form makes of one value: its words, its editor and the fields that it may have.

#include "widgets/form/Rows.h"

namespace lw {

QString titleOf(const Site &site);

/// A sentence or two on what a field is for and what it takes.
QString helpOf(const Site &site);

/// What stands in an editor whose field is not written.
QString defaultHintOf(const Site &site);

QString titleOf(const Option &option);

/// A name for one branch of a union.
QString shapeTitleOf(const Schema &branch);

/// Editor::None for a collection, which has rows of its own, and for a constant.
Editor editorFor(const Site &site);

bool isList(const Site &site);
bool isMap(const Site &site);

/// Whether a family's own editor shows the whole of a map, whose fields are then folded under it.
bool isSummedUp(const Site &site);
bool isCommand(const Site &site);

/// For `x-widget: card`: the field that says which card it is. Otherwise null.
const Property *markerOf(const Schema &card);

/// The schema that lists a value's fields. For a short form, that of its long form.
const Schema &fieldsOf(const Site &site);

/// Whether a map takes keys that its schema does not list.
bool takesAnyKey(const Schema &map);

/// Whether a field may be added. A command's `x-with` fields need their verb.
bool isOffered(const Site &map, const Schema &field);

} // namespace lw
