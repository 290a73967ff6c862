#include "api/server/messaging/delivery/Smtp.h"

#include "api/server/messaging/delivery/Mime.h"
#include "api/server/plumbing/http/Transfer.h"

#include <QUrl>

namespace orgdesk::server {
namespace {

void beginSmtp(Transfer &transfer, const SmtpAccount &account)
{
    QUrl url;
    url.setScheme(account.security == "tls" ? QString("smtps") : QString("smtp"));
    url.setHost(account.host);
    url.setPort(account.port);
    transfer.begin(url.toString(QUrl::FullyEncoded));
    transfer.set(CURLOPT_USE_SSL, long(account.security == "none" ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    if (!account.authorityFile.isEmpty())
        transfer.set(CURLOPT_CAINFO, account.authorityFile);
    if (!account.username.isEmpty()) {
        transfer.set(CURLOPT_USERNAME, account.username);
        transfer.set(CURLOPT_PASSWORD, account.password);
    }
}

// A fault in the settings is no fault of the message: it is tried again, so that it goes once they are put
// right.
Attempt judgeSmtp(const Transfer::Result &result)
{
    using enum Attempt::Outcome;
    constexpr long SignInRequired = 530;
    if (result.code == CURLE_OK)
        return {};

    const auto reply =
        std::find_if(result.headers.rbegin(), result.headers.rend(),
                     [](const QByteArray &line) { return line.startsWith('4') || line.startsWith('5'); });
    const QString detail = reply == result.headers.rend() ? result.error : QString::fromUtf8(*reply);
    if (result.status / 100 == 4)
        return {Failed, "provider_deferred", detail};
    if (result.code == CURLE_LOGIN_DENIED || result.status == SignInRequired
        || result.error.startsWith("MAIL failed"))
        return {Failed, "provider_credentials", detail};
    if (result.error.startsWith("RCPT failed"))
        return {Refused, "recipient_refused", detail};

    const bool messageWasOffered =
        result.error.startsWith("DATA failed")
        || std::ranges::any_of(result.headers, [](const QByteArray &line) { return line.startsWith("354"); });
    if (result.status / 100 == 5 && messageWasOffered)
        return {Refused, "message_refused", detail};
    return {Failed, "provider_unreachable", result.error};
}

} // namespace

Attempt SmtpAccount::send(Transfer &transfer, const Message &message) const
{
    beginSmtp(transfer, *this);
    transfer.set(CURLOPT_MAIL_FROM, fromAddress);
    transfer.setList(CURLOPT_MAIL_RCPT, {message.recipient.value().toLatin1()});
    transfer.upload(toMime(message, fromAddress, MimeUse::Wire));
    return judgeSmtp(transfer.perform());
}

Attempt SmtpAccount::probe(Transfer &transfer) const
{
    beginSmtp(transfer, *this);
    transfer.set(CURLOPT_CUSTOMREQUEST, "NOOP");
    return judgeSmtp(transfer.perform());
}

} // namespace orgdesk::server
