#pragma once

#include "abilities/checks/Checks.h"
#include "widgets/common/FamilyViews.h"

#include <QCoreApplication>

namespace lw::abilities {

const FamilyViews &views();

inline QString tr(const char *text) { return QCoreApplication::translate("abilities", text); }

FieldEditor *makeFormulaField(FormDocument &document, const Cell &cell, QWidget *parent);
FieldEditor *makeInputField(FormDocument &document, const Cell &cell, QWidget *parent);
FieldEditor *makeTagField(FormDocument &document, const Cell &cell, QWidget *parent);

/// Adds tags to the pack's registry, which is made if there is none.
Result<> declareTags(Project &project, const Names &tags);

void briefEffect(const std::shared_ptr<const Model> &model, const Effect &effect,
                 Briefing &briefing);
void briefAbility(const std::shared_ptr<const Model> &model, const Ability &ability,
                  Briefing &briefing);
void briefModifier(const std::shared_ptr<const Model> &model, const InputModifier &modifier,
                   Briefing &briefing);

} // namespace lw::abilities
