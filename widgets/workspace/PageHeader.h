#pragma once

#include <QFrame>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace lw {

enum class View : std::uint8_t { Form, Source, Both, Canvas };

/// The top of a page: what it shows, and the buttons that choose how.
class PageHeader final : public QFrame {
    Q_OBJECT

public:
    PageHeader();

    void display(const QString &title, const QString &subtitle, bool isChanged, bool canDraw);
    void setView(View view);

Q_SIGNALS:
    void viewChosen(lw::View view);
    void changesWanted();

private:
    QLabel *m_title;
    QLabel *m_subtitle;
    QToolButton *m_changed;
    QButtonGroup *m_views;
};

/// Says what the form or the source beside a canvas is about.
class SubjectBar final : public QFrame {
    Q_OBJECT

public:
    SubjectBar();

    void display(const QString &title, bool canRename, bool showsSource);

Q_SIGNALS:
    void renameWanted();
    void sourceWanted(bool isWanted);

private:
    QLabel *m_title;
    QToolButton *m_rename;
    QToolButton *m_source;
};

} // namespace lw
