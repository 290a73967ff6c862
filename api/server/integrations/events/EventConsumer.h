// Applies each event once, inside its tenant, and dead-letters those whose tenant cannot be believed.
#pragma once

#include "api/server/integrations/events/Envelope.h"
#include "api/server/plumbing/routing/Transactions.h"

namespace orgdesk::server {

class EventConsumer
{
public:
    // Gets one tenant's events that it has not had before, in order.
    using Handler = std::function<void(TenantTransaction &, const QList<Envelope> &)>;

    EventConsumer(QString name, const Keys &keys, Handler handler);

    // Answers, for each envelope, whether it was taken; the others were dead-lettered and must not come
    // again. It throws when the database is at fault and not an event, and then all of them should.
    QList<bool> consume(Connection &connection, const QList<SignedEnvelope> &envelopes) const;

private:
    void apply(Connection &connection, const QList<Envelope> &envelopes) const;
    std::optional<QString> tryToApply(Connection &connection, const QList<Envelope> &envelopes) const;

    QString m_name;
    EnvelopeSeal m_seal;
    Handler m_handler;
};

} // namespace orgdesk::server
