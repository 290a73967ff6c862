// A message as the bytes of an email, with a plain and an HTML part.
#pragma once

#include "api/server/messaging/delivery/Message.h"

namespace orgdesk::server {

enum class MimeUse {
    Wire, // seven bits, which every relay carries
    File, // readable as it is, with headers that name the recipient and the purpose
};

QByteArray toMime(const Message &message, const QString &fromAddress, MimeUse use);

} // namespace orgdesk::server
