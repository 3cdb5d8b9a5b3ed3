#include "widgets/common/Notice.h"

#include "widgets/common/Parts.h"

namespace lw {

Notice::Notice()
    : m_text(plainLabel()), m_offer(linkButton({})), m_dismiss(iconButton(":close", tr("Dismiss")))
{
    setProperty("look", "notice");
    m_text->setWordWrap(true);
    QBoxLayout *layout = row(this, {12, 5, 8, 5}, 8);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_offer);
    layout->addWidget(m_dismiss);
    // Each is copied, since it may say something else.
    connect(m_offer, &QToolButton::clicked, this, [this] { std::invoke(std::function(m_accept)); });
    connect(m_dismiss, &QToolButton::clicked, this,
            [this] { std::invoke(std::function(m_decline)); });
    hide();
}

void Notice::say(const QString &text, const QString &offer, std::function<void()> accept,
                 std::function<void()> decline)
{
    m_decline = std::move(decline);
    m_dismiss->setVisible(m_decline != nullptr);
    m_accept = std::move(accept);
    m_text->setText(text);
    m_offer->setText(asCaption(offer));
    m_offer->setAccessibleName(offer);
    m_offer->setVisible(!offer.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace lw
