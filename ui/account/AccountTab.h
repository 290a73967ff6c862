// One tab of the account dialog: cards that are made again whenever what they show has changed.
#pragma once

#include "models/rows/Loader.h"
#include "ui/account/AccountDialog.h"

#include <QWidget>

class QVBoxLayout;

namespace orgdesk {

class Card;

class AccountTab : public QWidget
{
protected:
    explicit AccountTab(AccountDialog &dialog) : m_dialog(dialog) {}

    // `fill` adds the cards.
    template <typename T>
    void load(std::function<Reply<T>()> fetch, std::function<void(const T &)> fill)
    {
        auto *loader = new Loader<T>(this, std::move(fetch), [this, fill](const T &value) {
            removeCards();
            fill(value);
        });
        connect(&m_dialog.client(), &ApiClient::changed, loader, &Loader<T>::refresh);
        showStateOf(loader);
    }

    Card *addCard(const QString &title, const QString &description, QWidget *action = nullptr);
    static void addEntry(Card *card, QWidget *mark, const QString &title, const QString &subtitle,
                         QWidget *action);

    AccountDialog &m_dialog;

private:
    void showStateOf(LoadState *state);
    void removeCards();

    QVBoxLayout *m_cards = nullptr;
};

} // namespace orgdesk
