// How email is sent and where its links lead, as given in the server's options or entered by staff in the
// app.
#pragma once

#include "api/server/messaging/delivery/Smtp.h"
#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

struct MailSettings
{
    // Answers one value: what seal() made, or NULL.
    static constexpr auto Query = "SELECT (SELECT sealed FROM platform.mail_settings)";

    SmtpAccount smtp;
    QString publicUrl; // empty for the server's own

    static QStringList fields();

    // Throws a 400 that names the field at fault.
    static MailSettings read(const Fields &body);

    // Throws StartupError.
    static std::optional<MailSettings> fromOptions(const Settings &settings);

    static std::optional<MailSettings> unseal(const Keys &keys, const QByteArray &sealed);
    QByteArray seal(const Keys &keys) const;

    // Without the password.
    QJsonObject describe() const;
};

bool isLoopbackHost(const QString &host);

} // namespace orgdesk::server
