#include "api/server/messaging/Providers.h"

#include "api/server/messaging/MessagingOptions.h"
#include "api/server/plumbing/process/Options.h"

#include <QUrl>

namespace orgdesk::server {
namespace {

std::optional<WasenderAccount> wasenderFromOptions(const Settings &settings)
{
    if (!settings.isSet(options::WasenderKey))
        return std::nullopt;
    const QUrl url(settings.value(options::WasenderUrl));
    if (url.scheme() != "https" && !(url.scheme() == "http" && isLoopbackHost(url.host())))
        throw StartupError("--wasender-url must start with https://, since the key is sent to it.");
    return WasenderAccount{
        url.toString(QUrl::FullyEncoded).remove(QRegularExpression("/+$")),
        settings.value(options::WasenderKey).trimmed(),
        std::chrono::milliseconds(settings.integer(options::WasenderInterval, 0, 600'000))};
}

} // namespace

Providers::Providers(const Services &services, const QByteArray &saved)
    : wasender(wasenderFromOptions(services.settings)), folder{services.settings.dataDirectory() + "/outbox"},
      publicUrl(services.settings.publicUrl())
{
    std::optional<MailSettings> mail = MailSettings::fromOptions(services.settings);
    if (!mail)
        mail = MailSettings::unseal(services.keys, saved);
    if (!mail)
        return;

    smtp = mail->smtp;
    smtp->authorityFile = services.settings.value(options::SmtpCaFile);
    if (!mail->publicUrl.isEmpty() && !services.settings.isSet(options::PublicUrl))
        publicUrl = mail->publicUrl;
}

Attempt Providers::send(Transfer &transfer, const Message &message) const
{
    const bool isEmail = message.recipient.type() == Identifier::Type::Email;
    if (isEmail && smtp)
        return smtp->send(transfer, message);
    if (!isEmail && wasender)
        return wasender->send(transfer, message);
    return folder.send(message);
}

} // namespace orgdesk::server
