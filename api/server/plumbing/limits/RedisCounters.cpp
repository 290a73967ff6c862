#include "api/server/plumbing/http/Problem.h"
#include "api/server/plumbing/limits/CounterStores.h"
#include "api/server/plumbing/process/Log.h"
#include "api/server/plumbing/process/Settings.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <hiredis/hiredis.h>

#include <mutex>
#include <vector>

namespace orgdesk::server {
namespace {

// A script is atomic, so no counter is ever left without its expiry.
constexpr auto HitScript = R"(local hits = redis.call('INCR', KEYS[1])
                              if hits == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
                              return {hits, redis.call('TTL', KEYS[1])})";
constexpr auto PeekScript = "return {tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('TTL', KEYS[1])}";

class RedisCounters : public Counters
{
public:
    explicit RedisCounters(const QString &url) : m_url(url, QUrl::StrictMode)
    {
        if (!m_url.isValid() || m_url.scheme() != "redis" || m_url.host().isEmpty())
            throw StartupError("--redis-url must look like redis://HOST:6379.");
    }

    Count hit(const CounterKey &key, std::chrono::seconds window) override
    {
        return count(
            {"EVAL", HitScript, "1", "orgdesk:" + key.bytes(), QByteArray::number(qint64(window.count()))});
    }

    Count peek(const CounterKey &key) override
    {
        return count({"EVAL", PeekScript, "1", "orgdesk:" + key.bytes()});
    }
    void forget(const CounterKey &key) override { count({"DEL", "orgdesk:" + key.bytes()}); }

private:
    using Reply = std::unique_ptr<redisReply, decltype(&freeReplyObject)>;

    Count count(const QByteArrayList &command)
    {
        const std::scoped_lock lock(m_mutex);
        // The first try may meet a connection that a restart has closed.
        Reply reply = m_context ? send(command) : Reply(nullptr, freeReplyObject);
        if (!reply && m_nextAttempt.hasExpired() && connect())
            reply = send(command);
        if (!reply)
            throw Problem(problems::Unavailable, "The store of counters is away.")
                .withRetryAfter(std::chrono::seconds(1));
        if (reply->elements != 2)
            return {};
        return {reply->element[0]->integer, std::chrono::seconds(reply->element[1]->integer)};
    }

    bool connect()
    {
        const timeval patience{.tv_sec = 1, .tv_usec = 0};
        m_context.reset(
            redisConnectWithTimeout(m_url.host().toUtf8().constData(), m_url.port(6379), patience));
        QByteArrayList signIn{"AUTH", m_url.userName().toUtf8(), m_url.password().toUtf8()};
        signIn.removeAll(QByteArray());
        const QByteArray database = m_url.path().mid(1).toUtf8();
        if (m_context && m_context->err == 0 && redisSetTimeout(m_context.get(), patience) == REDIS_OK
            && (m_url.password().isEmpty() || send(signIn))
            && (database.isEmpty() || send({"SELECT", database})))
            return true;
        logWarning("redis.unreachable", {{"host", m_url.host()}});
        m_context.reset();
        m_nextAttempt.setRemainingTime(std::chrono::seconds(1));
        return false;
    }

    Reply send(const QByteArrayList &command)
    {
        std::vector<const char *> words;
        for (const QByteArray &word : command)
            words.push_back(word.constData());
        Reply reply(static_cast<redisReply *>(
                        redisCommandArgv(m_context.get(), int(words.size()), words.data(), nullptr)),
                    freeReplyObject);
        if (!reply || reply->type == REDIS_REPLY_ERROR) {
            m_context.reset();
            reply.reset();
        }
        return reply;
    }

    QUrl m_url;
    std::mutex m_mutex;
    std::unique_ptr<redisContext, decltype(&redisFree)> m_context{nullptr, redisFree};
    QDeadlineTimer m_nextAttempt;
};

} // namespace

std::unique_ptr<Counters> countersInRedis(const QString &url)
{
    return std::make_unique<RedisCounters>(url);
}

} // namespace orgdesk::server
