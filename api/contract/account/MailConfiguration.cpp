#include "api/contract/account/MailConfiguration.h"

namespace orgdesk {

MailServer MailServer::fromJson(const QJsonObject &json)
{
    return {.host = json["host"].toString(),
            .port = json["port"].toInt(),
            .security = json["security"].toString(),
            .username = json["username"].toString(),
            .fromAddress = json["fromAddress"].toString(),
            .publicUrl = json["publicUrl"].toString()};
}

QJsonObject MailServer::toJson() const
{
    QJsonObject json{{"host", host},
                     {"port", port},
                     {"security", security},
                     {"username", username},
                     {"fromAddress", fromAddress},
                     {"publicUrl", publicUrl}};
    if (!password.isEmpty())
        json["password"] = password;
    return json;
}

MailConfiguration MailConfiguration::fromJson(const QJsonObject &json)
{
    const QJsonValue settings = json["settings"];
    return {settings.isObject() ? std::optional(MailServer::fromJson(settings.toObject())) : std::nullopt,
            json["hasPassword"].toBool(), json["fixed"].toBool(), json["publicUrlFixed"].toBool()};
}

MailTestResult MailTestResult::fromJson(const QJsonObject &json)
{
    return {json["sent"].toBool(), json["failureClass"].toString(), json["detail"].toString()};
}

} // namespace orgdesk
