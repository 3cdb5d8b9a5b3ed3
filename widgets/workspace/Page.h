#pragma once

#include "project/Changes.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QSplitter;
class QToolButton;

namespace lw {

class FindBar;
class FormDocument;
class FormView;
class Notice;
class SourceEditor;

enum class View : std::uint8_t { Form, Source, Both };

/// One tab: a record or a whole file, as a form, as source, or as both with one selection.
class Page : public QFrame {
    Q_OBJECT

public:
    Page(Project &project, Changes &changes, Address address, View view);

    ~Page() override;

    /// Follows the record as edits move it.
    const Address &address() const { return m_address; }

    /// The record as it was last checked. Null for a file that is none.
    const Record *record() const;
    QString title() const;
    QIcon pageIcon() const;

    View view() const { return m_view; }
    void setView(View view);

    /// Goes to a value, in whichever views are shown. `span` narrows it down in the source.
    void reveal(const Path &path, std::optional<Span> span = {});
    void find(bool toReplace);

    /// Shows how it differs from the last commit.
    void showChanges();

    /// Writes what is typed but held back until the user leaves the field.
    void finishEditing();

Q_SIGNALS:
    void viewChosen(lw::View view);
    void addressChanged();
    void openWanted(const lw::Address &address);

private:
    QWidget *makeHeader();
    void makeSource();
    void refresh();
    void showNotice();
    void followSource();
    void followRecord();
    void goToSyntaxError();
    void makeSchema();
    void selectInSource(const Path &path);
    void selectInForm();

    Project &m_project;
    Changes &m_changes;
    Address m_address;
    View m_view;
    Path m_selected;
    std::pair<std::size_t, std::size_t>
        m_position;              ///< The record's index, and its siblings' number.
    SharedAnalysis m_lastSeenIn; ///< The last that had the record.
    const Record *m_lastSeen = nullptr;
    bool m_wasRepeated = false;
    QString m_refusal;
    FormDocument *m_document;
    FormView *m_form;
    QWidget *m_formSide;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_help;
    QToolButton *m_changed;
    QButtonGroup *m_views;
    Notice *m_notice;
    QSplitter *m_splitter;
    QWidget *m_sourceSide = nullptr; ///< This and the next two are made when first shown.
    SourceEditor *m_source = nullptr;
    FindBar *m_findBar = nullptr;
};

} // namespace lw
