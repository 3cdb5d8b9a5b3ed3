#include "widgets/common/Notice.h"

#include "widgets/common/Parts.h"

namespace lw {

Notice::Notice() : m_text(plainLabel()), m_offer(linkButton({}))
{
    setProperty("look", "notice");
    m_text->setWordWrap(true);
    QBoxLayout *layout = row(this, {12, 5, 8, 5}, 8);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_offer);
    connect(m_offer, &QToolButton::clicked, this, [this] {
        const auto accept = m_accept;
        accept();
    });
    hide();
}

void Notice::say(const QString &text, const QString &offer, std::function<void()> accept)
{
    m_accept = std::move(accept);
    m_text->setText(text);
    m_offer->setText(asCaption(offer));
    m_offer->setAccessibleName(offer);
    m_offer->setVisible(!offer.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace lw
