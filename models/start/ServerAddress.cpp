#include "models/start/ServerAddress.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

namespace orgdesk {

ServerAddress ServerAddress::parse(const QString &text)
{
    const QString typed = text.trimmed();
    const bool hasScheme = typed.contains("://");
    QUrl url(hasScheme ? typed : "https://" + typed, QUrl::StrictMode);
    const bool isWeb = url.scheme() == u"https" || url.scheme() == u"http";
    if (!url.isValid() || url.host().isEmpty() || !isWeb || !url.userInfo().isEmpty())
        return {.refusal = tr("That is not a server's address. One looks like orgdesk.example.com.")};
    if (!hasScheme && isLoopback(url))
        url.setScheme("http");
    if (url.scheme() == u"http" && !isLoopback(url))
        return {.refusal =
                    tr("Use an https:// address. With http://, your password would travel unprotected.")};

    if (url.port() == (url.scheme() == u"https" ? 443 : 80))
        url.setPort(-1);
    if (url.path() == u"/")
        url.setPath({});
    return {url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash)};
}

bool ServerAddress::isLoopback(const QUrl &url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

// In its ASCII form, so that a look-alike letter cannot pass for a trusted name.
QString ServerAddress::label(const QUrl &url)
{
    return url.authority(QUrl::FullyEncoded);
}

JoinLink JoinLink::parse(const QString &text)
{
    static const QRegularExpression link(R"re(((?:https?|orgdesk)://[^\s#<>"]+)#token=([\w-]*))re",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr int tokenLength = 43;
    const QRegularExpressionMatch match = link.match(text);
    if (!match.hasMatch())
        return {.refusal = tr("That is not an invitation link. Copy the whole link from the message.")};
    if (match.captured(2).size() != tokenLength)
        return {.refusal = tr("Part of this link is missing. Copy the whole link from the message.")};

    static const QRegularExpression joinPage("/join/?$");
    const QUrl url(match.captured(1));
    const ServerAddress address = ServerAddress::parse(
        url.scheme() == u"orgdesk" ? QUrlQuery(url).queryItemValue("server", QUrl::FullyDecoded)
                                   : url.toString(QUrl::RemoveQuery).remove(joinPage));
    if (!address.refusal.isEmpty())
        return {.refusal = address.refusal};
    return {address.url, match.captured(2)};
}

} // namespace orgdesk
