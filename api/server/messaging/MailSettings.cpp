#include "api/server/messaging/MailSettings.h"

#include "api/server/messaging/MessagingOptions.h"

#include <QUrl>

namespace orgdesk::server {
namespace {

constexpr auto MailSealingContext = "mail-settings";

QString readHost(const Field &field)
{
    QUrl url;
    url.setHost(field.text(253));
    if (url.host().isEmpty())
        field.refuse(QT_TRANSLATE_NOOP("Problem", "Enter only the server's name, such as smtp.example.com."));
    return url.host();
}

QString readPublicUrl(const Field &field)
{
    const QString typed = field.optionalText().value_or(QString());
    const QUrl url(typed, QUrl::StrictMode);
    if (!typed.isEmpty()
        && (!url.isValid() || url.host().isEmpty() || url.hasQuery() || url.hasFragment()
            || !url.userInfo().isEmpty()
            || !(url.scheme() == "https" || (url.scheme() == "http" && isLoopbackHost(url.host())))))
        field.refuse(QT_TRANSLATE_NOOP(
            "Problem", "Enter an address that starts with https://, such as https://team.example.com."));
    return QString::fromLatin1(url.toEncoded()).remove(QRegularExpression("/+$"));
}

} // namespace

bool isLoopbackHost(const QString &host)
{
    return host == "localhost" || QHostAddress(host).isLoopback();
}

QStringList MailSettings::fields()
{
    return {"host", "port", "security", "username", "password", "fromAddress", "publicUrl"};
}

MailSettings MailSettings::read(const Fields &body)
{
    MailSettings mail;
    mail.smtp.host = readHost(body["host"]);
    mail.smtp.port = int(body["port"].integer(1, 65535));
    mail.smtp.security = body["security"].oneOf({"starttls", "tls", "none"});
    mail.smtp.username = body["username"].optionalText(254).value_or(QString());
    if (body["password"].hasValue())
        mail.smtp.password = body["password"].verbatim(500);
    if (mail.smtp.security == "none" && !mail.smtp.username.isEmpty() && !isLoopbackHost(mail.smtp.host))
        body["security"].refuse(QT_TRANSLATE_NOOP(
            "Problem", "A password is sent only over an encrypted connection. Choose STARTTLS or TLS."));

    const auto sender = Identifier::email(body["fromAddress"].text(254));
    if (!sender)
        body["fromAddress"].refuse(
            QT_TRANSLATE_NOOP("Problem", "Enter the sender's email address, such as team@example.com."));
    mail.smtp.fromAddress = sender->value();
    mail.publicUrl = readPublicUrl(body["publicUrl"]);
    return mail;
}

std::optional<MailSettings> MailSettings::fromOptions(const Settings &settings)
{
    if (!settings.isSet(options::SmtpHost))
        return std::nullopt;

    const QHash<QString, Option> optionOf{{"host", options::SmtpHost},
                                          {"security", options::SmtpSecurity},
                                          {"username", options::SmtpUsername},
                                          {"password", options::SmtpPassword},
                                          {"fromAddress", options::MailFrom}};
    QJsonObject given{{"port", settings.integer(options::SmtpPort, 1, 65535)}};
    for (const auto &[field, option] : optionOf.asKeyValueRange()) {
        if (settings.isSet(option))
            given[field] = settings.value(option);
    }
    try {
        return read(Fields(given, fields()));
    } catch (const Problem &problem) {
        const QJsonObject fault = problem.toJson({})["errors"].toArray().first().toObject();
        throw StartupError(QString("--%1: %2")
                               .arg(QLatin1String(optionOf.value(fault["field"].toString()).name),
                                    fault["message"].toString()));
    }
}

std::optional<MailSettings> MailSettings::unseal(const Keys &keys, const QByteArray &sealed)
{
    if (sealed.isEmpty())
        return std::nullopt;
    return read(Fields(Json(keys.unseal(sealed, MailSealingContext).value()).toObject(), fields()));
}

QByteArray MailSettings::seal(const Keys &keys) const
{
    QJsonObject json = describe();
    if (!smtp.password.isEmpty())
        json["password"] = smtp.password;
    return keys.seal(Json(json).bytes(), MailSealingContext);
}

QJsonObject MailSettings::describe() const
{
    return {{"host", smtp.host},
            {"port", smtp.port},
            {"security", smtp.security},
            {"username", smtp.username},
            {"fromAddress", smtp.fromAddress},
            {"publicUrl", publicUrl}};
}

} // namespace orgdesk::server
