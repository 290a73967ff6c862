// Where a webhook may point, so that an owner cannot make the server call into the operator's own network.
#pragma once

class QHostAddress;
class QUrl;

namespace orgdesk::server {

// False for loopback, private, link-local, multicast and every other range that is not the open internet.
bool isPublicAddress(const QHostAddress &address);

// What can be told without a look-up. A name's addresses are checked each time a connection is made.
bool isAcceptableDestination(const QUrl &url, bool allowsPrivate);

} // namespace orgdesk::server
