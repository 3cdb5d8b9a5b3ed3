#pragma once

#include "kit/model/Catalogue.h"
#include "widgets/common/FamilyViews.h"

namespace lw::kit {

const FamilyViews &views();

inline QString tr(const char *text) { return QCoreApplication::translate("Kit", text); }

/// The editor of a condition's operator, or of its value.
FieldEditor *makeConditionField(std::string_view widget, FormDocument &document, const Cell &cell,
                                QWidget *parent);

/// See FamilyViews::divert().
std::optional<Address> divertToPack(Project &project, const std::string &file,
                                    const std::vector<Edit> &edits);

/// Which packs touched a record, what they made of it, and what the user's own could do.
void addHistory(const Merger &merger, const Merged &record, Briefing &briefing);

Briefing briefPack(const Merger &merger, const Outline &manifest);

} // namespace lw::kit
