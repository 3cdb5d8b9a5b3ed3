#pragma once

// Small pieces that many widgets are made of. A "look" is a rule of resources/interface/style.qss.

#include "project/QtText.h"
#include "widgets/common/Theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QTextCharFormat>
#include <QToolButton>
#include <QTreeView>

namespace lw {

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &text = {}, const char *look = nullptr);

/// `text` for a tool tip or another place that would take it for markup.
QString asToolTip(const QString &text);

/// `text` for a menu, a tab or a button, where `&` marks a shortcut.
QString asCaption(QString text);

QToolButton *iconButton(std::string_view iconName, const QString &name, QWidget *parent = nullptr);
QToolButton *linkButton(const QString &text, QWidget *parent = nullptr);
QFrame *frame(const char *look);
QLineEdit *filterField(const QString &name);

/// A list or a tree for a panel, without a header.
void preparePanelView(QTreeView &view, const QString &name);

/// A layout without margins, unless given.
QBoxLayout *column(QWidget *parent, QMargins margins = {}, int spacing = 0);
QBoxLayout *row(QWidget *parent, QMargins margins = {}, int spacing = 0);

/// An arrow head that points down when open, and otherwise right.
void paintChevron(QPainter &painter, QPointF centre, bool isOpen);

/// Passes the focus to the nearest widget after or before `container` that is not inside it.
void focusOutside(QWidget &container, bool next);

/// The wavy line under a mistake.
QTextCharFormat squiggle(Severity severity);

/// Lets Undo and Redo pass an editor by, to reach the project's history.
void leaveUndoToProject(QWidget &editor);

/// Takes the entries for an editor's own history out of its standard menu.
QMenu *standardMenuWithoutUndo(QMenu *menu);

} // namespace lw
