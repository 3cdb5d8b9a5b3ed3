#pragma once

#include "project/Changes.h"
#include "widgets/canvas/Drawing.h"
#include "widgets/common/FamilyViews.h"
#include "widgets/workspace/PageHeader.h"
#include "widgets/workspace/RecordAnchor.h"

class QSplitter;

namespace lw {

class CanvasPane;
class FindBar;
class FormDocument;
class Inspector;
class Notice;
class SourceEditor;

/// What all the pages of a project work with.
struct Studio {
    Project &project;
    Changes &changes;
    FamilyViewList views;
    CanvasHabits habits = {};
};

/// One tab: a record or a whole file, as a form, as source or on the canvas, with one selection.
class Page : public QFrame {
    Q_OBJECT

public:
    Page(Studio &studio, Address address, View view);
    ~Page() override;

    /// Follows the record as edits move it.
    const Address &address() const { return m_anchor.address(); }

    /// The record as it was last checked. Null for a file that is none.
    const Record *record() const { return m_anchor.record(); }
    QString title() const;
    QIcon pageIcon() const;

    /// What is selected, from the record.
    Path selectedPart() const
    {
        return m_selected.startsWith(address().path) ? m_selected.after(address().path.size())
                                                     : Path();
    }

    /// Whether the record holds a drawing, and whether it could.
    bool hasDrawing() const;
    bool canDraw() const;

    View view() const { return m_view; }
    void setView(View view);

    /// Goes to a value, in whichever views are shown. `span` narrows it down in the source.
    void reveal(const Path &path, std::optional<Span> span = {});
    void find(bool toReplace);

    /// Selects a value on the canvas, if that shows it or its record.
    bool revealOnCanvas(const Address &value);

    /// Copies a picture among the assets, and uses it in the drawing or in a field for a picture.
    void takePicture(const fs::path &file);

    /// Shows how it differs from the last commit.
    void showChanges();

    /// Writes what is typed but held back until the user leaves the field.
    void finishEditing();

Q_SIGNALS:
    void viewChosen(lw::View view);
    void addressChanged();
    void playWanted(const lw::PlayOptions &options);
    void openWanted(const lw::Address &address);

private:
    bool showsSource() const
    {
        return m_view == View::Canvas ? m_isSourceBeside : m_view != View::Form;
    }
    bool showsForm() const
    {
        return m_view == View::Canvas ? !m_isSourceBeside : m_view != View::Source;
    }
    const FamilyViews &views() const;
    void makeSource();
    void makeCanvas();
    void refresh();
    void showNotice();
    void showSubject();
    void goToSyntaxError();
    void makeSchema();
    void selectInSource(const Path &path);
    void selectOnCanvas(const Address &value);
    void followCaret();
    void followCanvas();

    Studio &m_studio;
    Project &m_project;
    RecordAnchor m_anchor;
    View m_view;
    bool m_isSourceBeside = false; ///< In place of the form beside the canvas.
    bool m_isSelecting = false;    ///< One view is being made to follow another.
    Path m_selected;
    QString m_refusal;
    FormDocument *m_document;
    PageHeader *m_header;
    SubjectBar *m_subjectBar;
    Inspector *m_inspector;
    Notice *m_notice;
    QSplitter *m_splitter;
    QSplitter *m_texts;             ///< The form and the source.
    CanvasPane *m_canvas = nullptr; ///< This and the next three are made when first shown.
    QWidget *m_sourceSide = nullptr;
    SourceEditor *m_source = nullptr;
    FindBar *m_findBar = nullptr;
};

} // namespace lw
