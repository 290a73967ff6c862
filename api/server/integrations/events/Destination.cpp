#include "api/server/integrations/events/Destination.h"

#include <QHostAddress>
#include <QUrl>

#include <algorithm>

namespace orgdesk::server {
namespace {

bool isInAny(const QHostAddress &address, std::initializer_list<const char *> subnets)
{
    return std::any_of(subnets.begin(), subnets.end(), [&](const char *subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QString::fromLatin1(subnet)));
    });
}

} // namespace

bool isPublicAddress(const QHostAddress &address)
{
    if (address.protocol() == QAbstractSocket::IPv4Protocol) {
        return !isInAny(address,
                        {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16",
                         "172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16",
                         "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3"});
    }
    // Global unicast only, which leaves out every form that wraps an IPv4 address but Teredo and 6to4.
    return isInAny(address, {"2000::/3"})
           && !isInAny(address, {"2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20"});
}

bool isAcceptableDestination(const QUrl &url, bool allowsPrivate)
{
    const bool hasScheme = url.scheme() == "https" || (allowsPrivate && url.scheme() == "http");
    if (!url.isValid() || !hasScheme || url.host().isEmpty() || !url.userInfo().isEmpty())
        return false;
    if (allowsPrivate)
        return true;
    const QHostAddress literal(url.host());
    return literal.isNull() ? url.host().contains('.') && !url.host().endsWith(".localhost")
                            : isPublicAddress(literal);
}

} // namespace orgdesk::server
