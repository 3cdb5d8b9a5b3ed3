#pragma once

#include "widgets/canvas/Viewport.h"

namespace lw {

/// A viewport that is worked with the mouse and the keys, through the tool in hand.
class Canvas final : public Viewport {
    Q_OBJECT

public:
    explicit Canvas(Drawing &drawing);

    const std::vector<ToolEntry> &tools() const { return m_tools; }
    std::size_t currentTool() const { return m_current; }
    void setTool(std::size_t index);

    /// The problem under the pointer, or else what to do with the tool.
    QString hint() const;

    /// The pixel or the square under the pointer.
    QString position() const;

Q_SIGNALS:
    /// The tool, the hint or the position.
    void changed();
    void renameWanted();

protected:
    void paintTool(Pen &pen) const override { tool().paint(pen); }

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void hideEvent(QHideEvent *) override { cancel(); }

private:
    Tool &tool() const { return *m_tools[m_current].tool; }
    void follow(QPointF position, Qt::KeyboardModifiers modifiers);
    bool cancel();
    void run(Command command);
    void ask(const Choices &choices, const MoreChoices &more);
    const Record *recordIn(const QDropEvent &event) const;
    void refresh();

    std::vector<ToolEntry> m_tools;
    std::size_t m_current = 0;
    Pointer m_pointer;
    std::optional<QPoint> m_panningFrom;
    bool m_isSpaceDown = false;
    QWidget *m_anchor; ///< Where choices are offered.
};

} // namespace lw
