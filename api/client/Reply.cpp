#include "api/client/Reply.h"

#include <QTimer>

#include <utility>

namespace orgdesk {

std::shared_ptr<ReplyState> ReplyState::derive() const
{
    auto derived = std::make_shared<ReplyState>();
    derived->m_transfer = m_transfer;
    return derived;
}

void ReplyState::listen(const QObject *context, ValueHandler onValue, FailureHandler onFailure)
{
    Listener listener{context != nullptr, context, std::move(onValue), std::move(onFailure)};
    if (!isSettled())
        m_listeners.push_back(std::move(listener));
    else if (context)
        QTimer::singleShot(0, context, [self = shared_from_this(), listener] { self->notify(listener); });
    else
        notify(listener);
}

void ReplyState::resolve(std::shared_ptr<const void> value)
{
    if (isSettled())
        return;
    m_value = std::move(value);
    notifyAll();
}

void ReplyState::reject(const Failure &failure)
{
    if (isSettled())
        return;
    m_failure = failure;
    notifyAll();
}

void ReplyState::listenToProgress(const QObject *context, ProgressHandler onProgress)
{
    m_transfer->progressContext = context;
    m_transfer->onProgress = std::move(onProgress);
}

void ReplyState::reportProgress(qint64 sent, qint64 total) const
{
    if (m_transfer->progressContext && !isAborted())
        m_transfer->onProgress(sent, total);
}

void ReplyState::setAbortHandler(std::function<void()> onAbort)
{
    m_transfer->onAbort = std::move(onAbort);
}

void ReplyState::abort()
{
    m_transfer->isAborted = true;
    if (const auto onAbort = std::exchange(m_transfer->onAbort, {}))
        onAbort();
}

void ReplyState::notify(const Listener &listener) const
{
    if (isAborted() || (listener.hasContext && !listener.context))
        return;
    if (m_value)
        listener.onValue(m_value.get());
    else if (listener.onFailure)
        listener.onFailure(*m_failure);
}

void ReplyState::notifyAll()
{
    // A handler may release the last reply that holds this state.
    const auto self = shared_from_this();
    for (const Listener &listener : std::exchange(m_listeners, {}))
        notify(listener);
}

} // namespace orgdesk
