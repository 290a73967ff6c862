// How the server sends email. For staff, which the first account on a local server is.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/account/MailConfiguration.h"

namespace orgdesk {

class MailSettingsApi
{
public:
    explicit MailSettingsApi(ApiClient &client) : m_client(client) {}

    Reply<MailConfiguration> current() const
    {
        return m_client.one<MailConfiguration>(ApiRequest::get(Path));
    }
    Reply<Done> save(const MailServer &server) const
    {
        return m_client.run(ApiRequest::put(Path).json(server.toJson()));
    }
    Reply<Done> remove() const { return m_client.run(ApiRequest::remove(Path)); }

    // Tries `server` without saving it, or without one, the settings in force.
    Reply<MailTestResult> sendTest(const QString &recipient, const std::optional<MailServer> &server) const
    {
        QJsonObject body{{"recipient", recipient}};
        if (server)
            body["settings"] = server->toJson();
        return m_client.one<MailTestResult>(
            ApiRequest::post(QString(Path) + "/tests").json(body).changes(Topic::Nothing));
    }

private:
    static constexpr char Path[] = "/platform-admin/mail-settings";

    ApiClient &m_client;
};

} // namespace orgdesk
