// WhatsApp through Wasender's HTTP API.
#pragma once

#include "api/server/messaging/delivery/Attempt.h"
#include "api/server/messaging/delivery/Message.h"

namespace orgdesk::server {

class Transfer;

struct WasenderAccount
{
    QString baseUrl;
    QString key;
    std::chrono::milliseconds interval; // between two messages

    Attempt send(Transfer &transfer, const Message &message) const;
};

} // namespace orgdesk::server
