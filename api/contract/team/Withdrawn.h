// What goes with a member who is suspended or removed.
#pragma once

#include "api/contract/team/Invitation.h"

#include <QJsonArray>

namespace orgdesk {

struct Withdrawn
{
    QList<Invitation> invitations{}; // revoked
    QStringList apiKeys{};           // revoked, by name
    QStringList webhooks{};          // paused, by address

    bool isEmpty() const { return invitations.isEmpty() && apiKeys.isEmpty() && webhooks.isEmpty(); }

    Withdrawn operator+(const Withdrawn &other) const
    {
        return {invitations + other.invitations, apiKeys + other.apiKeys, webhooks + other.webhooks};
    }

    static Withdrawn fromJson(const QJsonObject &json)
    {
        Withdrawn withdrawn{.apiKeys = json["apiKeys"].toVariant().toStringList(),
                            .webhooks = json["webhooks"].toVariant().toStringList()};
        for (const QJsonValue invitation : json["invitations"].toArray())
            withdrawn.invitations.append(Invitation::fromJson(invitation.toObject()));
        return withdrawn;
    }
};

} // namespace orgdesk
