#include "widgets/preview/PopOut.h"

#include "widgets/common/Parts.h"

#include <QPushButton>
#include <QScreen>

namespace lw {

PopOut::PopOut(const QString &title)
    : m_content(new QWidget), m_standIn(new QWidget), m_window(new QWidget(this, Qt::Window)),
      m_isOut(addAction(icon("window-new"), tr("In a window of its own"))),
      m_isFullScreen(addAction(icon("view-fullscreen"), tr("Full screen"), Qt::Key_F11))
{
    m_window->setWindowTitle(title);
    m_window->resize(QSize(1280, 754).boundedTo(screen()->availableSize() * 0.9));
    m_window->addAction(m_isFullScreen);
    m_window->installEventFilter(this);
    column(m_window);
    m_isFullScreen->setToolTip(tr("Full screen (F11)"));
    for (QAction *action : actions()) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &PopOut::place);
    }

    auto *back = new QPushButton(tr("Bring it back"));
    connect(back, &QPushButton::clicked, m_window, &QWidget::close);
    QBoxLayout *middle = column(m_standIn, {}, 10);
    middle->addStretch();
    middle->addWidget(plainLabel(tr("%1 is in a window of its own.").arg(title), "muted"), 0,
                      Qt::AlignCenter);
    middle->addWidget(back, 0, Qt::AlignCenter);
    middle->addStretch();
    column(this)->addWidget(m_standIn);
    layout()->addWidget(m_content);
    m_standIn->hide();
}

void PopOut::place()
{
    const bool isAway = m_isOut->isChecked() || m_isFullScreen->isChecked();
    if (QWidget *home = isAway ? m_window : this; m_content->parentWidget() != home)
        home->layout()->addWidget(m_content);
    m_standIn->setVisible(isAway);
    if (m_isFullScreen->isChecked())
        m_window->showFullScreen();
    else if (isAway)
        m_window->showNormal();
    else
        m_window->hide();
    m_content->window()->activateWindow();
    Q_EMIT moved(m_isFullScreen->isChecked());
}

bool PopOut::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
        Q_EMIT keyWentUnused(event);
    if (event->type() != QEvent::Close)
        return false;
    for (QAction *action : actions())
        action->setChecked(false);
    place();
    return false;
}

} // namespace lw
