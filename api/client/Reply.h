// The result of a request, later. Callbacks are bound to a context object and never run once it is gone.
//
//     OutletsApi(client).rename(id, name).then(this, [this](const Outlet &outlet) { … },
//                                                    [this](const Failure &failure) { … });
#pragma once

#include "api/client/Failure.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

namespace orgdesk {

// The value of a reply that carries none.
struct Done
{
};

using FailureHandler = std::function<void(const Failure &)>;
using ProgressHandler = std::function<void(qint64 sent, qint64 total)>;

// What Reply<T> and Pending<T> share, without the type, so that it is compiled once.
class ReplyState : public std::enable_shared_from_this<ReplyState>
{
public:
    using ValueHandler = std::function<void(const void *)>;

    // A state that is aborted, and reports progress, together with this one.
    std::shared_ptr<ReplyState> derive() const;

    // Without a context the handlers always run, and at once if the state is settled.
    void listen(const QObject *context, ValueHandler onValue, FailureHandler onFailure);
    void resolve(std::shared_ptr<const void> value);
    void reject(const Failure &failure);

    void listenToProgress(const QObject *context, ProgressHandler onProgress);
    void reportProgress(qint64 sent, qint64 total) const;
    void setAbortHandler(std::function<void()> onAbort);
    void abort();
    bool isAborted() const { return m_transfer->isAborted; }

private:
    struct Listener
    {
        bool hasContext;
        QPointer<const QObject> context;
        ValueHandler onValue;
        FailureHandler onFailure;
    };
    struct Transfer
    {
        bool isAborted = false;
        std::function<void()> onAbort;
        QPointer<const QObject> progressContext;
        ProgressHandler onProgress;
    };

    bool isSettled() const { return m_value || m_failure; }
    void notify(const Listener &listener) const;
    void notifyAll();

    std::shared_ptr<const void> m_value;
    std::optional<Failure> m_failure;
    std::vector<Listener> m_listeners;
    std::shared_ptr<Transfer> m_transfer = std::make_shared<Transfer>();
};

template <typename T>
class Reply
{
public:
    using Value = T;

    explicit Reply(std::shared_ptr<ReplyState> state) : m_state(std::move(state)) {}

    static Reply ready(T value)
    {
        Reply reply(std::make_shared<ReplyState>());
        reply.m_state->resolve(std::make_shared<const T>(std::move(value)));
        return reply;
    }

    static Reply failed(const Failure &failure)
    {
        Reply reply(std::make_shared<ReplyState>());
        reply.m_state->reject(failure);
        return reply;
    }

    // Runs one of the two from the event loop, never from inside this call. `onValue` may take no argument.
    template <typename OnValue>
    Reply then(const QObject *context, OnValue onValue, FailureHandler onFailure = {}) const
    {
        Q_ASSERT(context);
        m_state->listen(
            context,
            [onValue](const void *value) mutable {
                if constexpr (std::is_invocable_v<OnValue, const T &>)
                    onValue(*static_cast<const T *>(value));
                else
                    onValue();
            },
            std::move(onFailure));
        return *this;
    }

    // The same request with its value converted. `convert` has no context, so it captures by value only.
    template <typename Convert>
    auto map(Convert convert) const
    {
        using Result = std::decay_t<std::invoke_result_t<Convert, const T &>>;
        const auto next = m_state->derive();
        m_state->listen(
            nullptr,
            [next, convert](const void *value) {
                next->resolve(std::make_shared<const Result>(convert(*static_cast<const T *>(value))));
            },
            [next](const Failure &failure) { next->reject(failure); });
        return Reply<Result>(next);
    }

    // One request after another: `follow` takes this value and returns the next reply.
    template <typename Follow>
    auto andThen(const QObject *context, Follow follow) const
    {
        using Result = typename std::invoke_result_t<Follow, const T &>::Value;
        const auto next = m_state->derive();
        const FailureHandler reject = [next](const Failure &failure) { next->reject(failure); };
        then(
            context,
            [=](const T &value) {
                follow(value).then(
                    context,
                    [next](const Result &result) { next->resolve(std::make_shared<const Result>(result)); },
                    reject);
            },
            reject);
        return Reply<Result>(next);
    }

    Reply<Done> done() const
    {
        return map([](const T &) { return Done{}; });
    }

    // Reports how much of the request's body has been sent.
    Reply onProgress(const QObject *context, ProgressHandler handler) const
    {
        m_state->listenToProgress(context, std::move(handler));
        return *this;
    }

    // Drops the request. No callback runs afterwards.
    void abort() const { m_state->abort(); }

private:
    std::shared_ptr<ReplyState> m_state;
};

// The producing end of a reply. Copies share one result; the first to settle it wins.
template <typename T>
class Pending
{
public:
    Reply<T> reply() const { return Reply<T>(m_state); }
    void resolve(T value) const { m_state->resolve(std::make_shared<const T>(std::move(value))); }
    void reject(const Failure &failure) const { m_state->reject(failure); }
    FailureHandler rejecter() const
    {
        return [state = m_state](const Failure &failure) { state->reject(failure); };
    }
    ReplyState &state() const { return *m_state; }

private:
    std::shared_ptr<ReplyState> m_state = std::make_shared<ReplyState>();
};

} // namespace orgdesk
