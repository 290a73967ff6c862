// What goes with every staff command: why it is done, and a key that makes sending it again harmless.
#pragma once

#include "api/client/ApiRequest.h"

#include <QUuid>

namespace orgdesk {

struct Justification
{
    QString reason{};
    QString key = QUuid::createUuid().toString(QUuid::WithoutBraces);

    // The request with this reason among its fields, and this key.
    ApiRequest applyTo(ApiRequest request, QJsonObject fields = {}) const
    {
        if (!reason.isEmpty())
            fields.insert("reasonText", reason);
        return request.json(fields).idempotencyKey(key);
    }
};

} // namespace orgdesk
