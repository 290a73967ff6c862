#include "ui/account/AccountTab.h"

#include "ui/widgets/basics/Card.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/pages/StateView.h"

namespace orgdesk {

using namespace layouts;

void AccountTab::showStateOf(LoadState *state)
{
    m_cards = column({}, 16);
    setLayout(column({new StateView(scrolling(widgetOf(padded(24, column({m_cards, Stretch}, 0)))), state)}));
}

void AccountTab::removeCards()
{
    clear(m_cards);
}

Card *AccountTab::addCard(const QString &title, const QString &description, QWidget *action)
{
    auto *card = new Card(title, description);
    if (action)
        card->addToHeader(action);
    m_cards->addWidget(card);
    return card;
}

void AccountTab::addEntry(Card *card, QWidget *mark, const QString &title, const QString &subtitle,
                          QWidget *action)
{
    QWidget *below = subtitle.isEmpty() ? nullptr : new Label(subtitle, Label::Kind::Small);
    card->body()->addLayout(
        row({mark, grow(column({(new Label(title, Label::Kind::Strong))->elided(), below}, 2)),
             aligned(action, Qt::AlignVCenter)},
            12));
}

} // namespace orgdesk
