#include "api/client/Reversal.h"

#include "api/client/ApiClient.h"
#include "api/contract/problems/FoundationProblems.h"

#include <algorithm>

namespace orgdesk {
namespace {

// The structure's tag goes stale with a change to any part of it, so a 412 only calls for another look.
constexpr int ReversalAttempts = 3;

// One at a time, since an organization's commands would only queue at the server.
class Reversing : public QObject
{
public:
    Reversing(ApiClient &client, QList<Reversal> reversals)
        : QObject(&client), m_client(client), m_reversals(std::move(reversals))
    {}

    Reply<Done> start()
    {
        checkFrom(0);
        return m_outcome.reply().then(
            this, [this] { deleteLater(); }, [this](const Failure &) { deleteLater(); });
    }

private:
    void checkFrom(qsizetype position)
    {
        if (position == m_reversals.size())
            return sendNext();
        const auto compare = [this, position](const ApiResponse &response) {
            Reversal &reversal = m_reversals[position];
            if (!reversal.isAsLeft(response.data())) {
                return m_outcome.reject(
                    Failure::local(Reversal::tr("Someone else has changed it since, so it stays as it is.")));
            }
            reversal.inverse.ifMatch(response.etag());
            checkFrom(position + 1);
        };
        m_client.send(m_reversals[position].read.uncached()).then(this, compare, m_outcome.rejecter());
    }

    void sendNext()
    {
        if (m_reversals.isEmpty())
            return m_outcome.resolve({});
        m_client.run(m_reversals.first().inverse)
            .then(
                this,
                [this] {
                    m_reversals.removeFirst();
                    sendNext();
                },
                [this](const Failure &failure) {
                    if (failure.is(problems::PreconditionFailed) && --m_attemptsLeft > 0)
                        checkFrom(0);
                    else
                        m_outcome.reject(failure);
                });
    }

    ApiClient &m_client;
    QList<Reversal> m_reversals;
    Pending<Done> m_outcome;
    int m_attemptsLeft = ReversalAttempts;
};

} // namespace

Reply<Reversal> Reversal::ofSending(ApiClient &client, const ApiRequest &write, const ApiRequest &read,
                                    const ApiRequest &inverse)
{
    return client.send(write).map([read, inverse](const ApiResponse &response) {
        const auto isAsLeft = [left = response.data()](const QJsonObject &now) {
            return std::ranges::all_of(left.keys(),
                                       [&](const QString &field) { return now[field] == left[field]; });
        };
        return Reversal{read, isAsLeft, inverse};
    });
}

Reply<Done> Reversal::applyAll(ApiClient &client, const QList<Reversal> &reversals)
{
    return (new Reversing(client, reversals))->start();
}

} // namespace orgdesk
