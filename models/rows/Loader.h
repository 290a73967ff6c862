// Keeps one value loaded, for a screen that is not a list. Stale replies are dropped.
//
//     auto *plan = new Loader<Plan>(this, [&session] { return PlansApi(session.client()).current(); },
//                                   [this](const Plan &plan) { show(plan); });
//     plan->follow(session, Topic::Plan);
//     layout->addWidget(new StateView(content, plan));
#pragma once

#include "api/client/Reply.h"
#include "models/rows/LoadState.h"
#include "models/session/TenantSession.h"

#include <QTimer>

namespace orgdesk {

template <typename T>
class Loader : public LoadState
{
public:
    // Loads by itself once control returns to the event loop.
    Loader(QObject *parent, std::function<Reply<T>()> fetch, std::function<void(const T &)> show)
        : LoadState(parent), m_fetch(std::move(fetch)), m_show(std::move(show))
    {
        connect(this, &LoadState::retryRequested, this, [this] { restart(); });
        QTimer::singleShot(0, this, [this] {
            if (m_generation == 0)
                refresh();
        });
    }

    void follow(TenantSession &session, Topics topics)
    {
        session.watch(topics, this, [this] { refresh(); });
    }

    const std::optional<T> &value() const { return m_value; }

    // For another subject: the old value goes, and the state is Loading again.
    void restart()
    {
        m_value.reset();
        begin();
        refresh();
    }

    // For the same subject: the old value stays until the new one arrives.
    void refresh()
    {
        const int generation = ++m_generation;
        m_fetch().then(
            this,
            [this, generation](const T &value) {
                if (generation != m_generation)
                    return;
                m_value = value;
                m_show(value);
                succeed();
            },
            [this, generation](const Failure &failure) {
                if (generation == m_generation && !(m_value && failure.isOffline()))
                    fail(failure);
            });
    }

private:
    std::function<Reply<T>()> m_fetch;
    std::function<void(const T &)> m_show;
    std::optional<T> m_value;
    int m_generation = 0;
};

} // namespace orgdesk
