#pragma once

#include "widgets/canvas/Canvas.h"

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QToolButton;

namespace lw {

class Notice;

/// A canvas with all that stands around it: tools, zoom, snapping, layers and the hint line. It
/// keeps its drawing up with the project while it is shown.
class Easel final : public QWidget {
    Q_OBJECT

public:
    Easel(Project &project, Address record, CanvasHabits &habits, const FamilyViews &views,
          std::string_view kind);
    ~Easel() override;

    Drawing &drawing() { return m_drawing; }
    Canvas &canvas() { return *m_canvas; }

    /// Copies a picture among the assets, and uses it.
    void takePicture(const fs::path &file);

    /// Asks for a new ID for the figure that is selected.
    void rename();

protected:
    void showEvent(QShowEvent *) override { m_drawing.catchUp(); }

private:
    QWidget *makeToolBar();
    QWidget *makeTopBar();
    QToolButton *makeSnapButton();
    QToolButton *addButton(QBoxLayout &bar, std::string_view icon, const QString &name,
                           const QList<QKeySequence> &keys, const std::function<void()> &run);
    void choosePicture();
    void offerRescaling();
    void refresh();

    Drawing m_drawing;
    Canvas *m_canvas;
    QButtonGroup *m_tools;
    Notice *m_notice;
    QLabel *m_hint;
    QLabel *m_position;
    QString m_refusal;
};

} // namespace lw
