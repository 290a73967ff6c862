#include "api/contract/problems/IdentityProblems.h"
#include "api/server/messaging/MessagingModule.h"
#include "api/server/messaging/MessagingOptions.h"
#include "api/server/messaging/Providers.h"
#include "api/server/messaging/delivery/Language.h"
#include "api/server/plumbing/http/Transfer.h"
#include "api/server/plumbing/process/Options.h"

namespace orgdesk::server {
namespace {

std::optional<MailSettings> savedMailSettings(const Services &services, StaffTransaction &tx)
{
    return MailSettings::unseal(services.keys, tx.query(MailSettings::Query).one().bytes());
}

Response showMailSettings(const Services &services, StaffTransaction &tx, const Request &)
{
    const std::optional<MailSettings> fixed = MailSettings::fromOptions(services.settings);
    const std::optional<MailSettings> mail = fixed ? fixed : savedMailSettings(services, tx);
    return Response::ok(QJsonObject{{"fixed", fixed.has_value()},
                                    {"publicUrlFixed", services.settings.isSet(options::PublicUrl)},
                                    {"hasPassword", mail && !mail->smtp.password.isEmpty()},
                                    {"settings", mail ? QJsonValue(mail->describe()) : QJsonValue()}});
}

// The saved password is kept only for the same server and name: otherwise it could be sent to anyone's.
MailSettings enteredMailSettings(const Fields &body, const std::optional<MailSettings> &saved)
{
    MailSettings mail = MailSettings::read(body);
    if (mail.smtp.username.isEmpty() || !mail.smtp.password.isEmpty())
        return mail;
    if (!saved || saved->smtp.host != mail.smtp.host || saved->smtp.port != mail.smtp.port
        || saved->smtp.username != mail.smtp.username)
        body["password"].refuse(QT_TRANSLATE_NOOP("Problem", "Enter the password for this mail server."));
    mail.smtp.password = saved->smtp.password;
    return mail;
}

Response saveMailSettings(const Services &services, StaffTransaction &tx, const Request &request)
{
    const std::optional<MailSettings> saved = savedMailSettings(services, tx);
    if (services.settings.isSet(options::SmtpHost))
        throw Problem(problems::MailSettingsFixed);

    std::optional<MailSettings> mail;
    if (request.method == "PUT")
        mail = enteredMailSettings(request.body(MailSettings::fields()), saved);
    const QJsonObject change{{"attribute", "mail_settings.host"},
                             {"before", saved ? QJsonValue(saved->smtp.host) : QJsonValue()},
                             {"after", mail ? QJsonValue(mail->smtp.host) : QJsonValue()}};
    if (saved || mail)
        tx.enqueue(
            "SELECT platform.save_mail_settings($1, $2)",
            {mail ? Parameter(mail->seal(services.keys)) : Parameter(std::nullopt), QJsonArray{change}});
    return showMailSettings(services, tx, request);
}

// With settings, it tries them without saving them; without, it tries those in force.
Response sendTestMail(const Services &services, StaffTransaction &tx, const Request &request)
{
    // The transaction ends here, so that it holds nothing while the mail server is waited for.
    const QByteArray sealed = tx.lastQuery(MailSettings::Query).one().bytes();
    const Fields body = request.body({"recipient", "settings"});
    const auto recipient = Identifier::email(body["recipient"].text(254));
    if (!recipient)
        body["recipient"].refuse(
            QT_TRANSLATE_NOOP("Problem", "Enter an email address, such as ana@example.com."));

    std::optional<SmtpAccount> smtp = Providers(services, sealed).smtp;
    if (body["settings"].hasValue() || !smtp) {
        if (services.settings.isSet(options::SmtpHost))
            throw Problem(problems::MailSettingsFixed);
        smtp = enteredMailSettings(body["settings"].object(MailSettings::fields()),
                                   MailSettings::unseal(services.keys, sealed))
                   .smtp;
        smtp->authorityFile = services.settings.value(options::SmtpCaFile);
    }

    Transfer transfer;
    const Attempt attempt = smtp->send(
        transfer, Message::write(QUuid::createUuid(), *recipient, "test", preferredLanguage(request), {}));
    return Response::ok(
        QJsonObject{{"sent", attempt.succeeded()},
                    {"failureClass",
                     attempt.succeeded() ? QJsonValue() : QJsonValue(QLatin1String(attempt.failureClass))},
                    {"detail", attempt.detail}});
}

} // namespace

void addMailSettingsRoutes(RouteTable &routes, const Services &services)
{
    // An option that is not valid must stop the start, and not the first request.
    const Providers fromOptions(services, {});

    const QByteArray path = "/platform-admin/mail-settings";
    const auto save = std::bind_front(saveMailSettings, std::cref(services));

    routes.addStaff({.method = "GET", .path = path}, std::bind_front(showMailSettings, std::cref(services)));
    routes.addStaff({.method = "PUT", .path = path, .elevated = true}, save);
    routes.addStaff({.method = "DELETE", .path = path, .elevated = true}, save);
    routes.addStaff(
        {.method = "POST", .path = path + "/tests", .elevated = true, .readOnly = true, .lane = Lane::Bulk},
        std::bind_front(sendTestMail, std::cref(services)));
}

} // namespace orgdesk::server
