// Reads the organization code in a host such as CODE.DOMAIN, under --tenant-domain.
#pragma once

#include <QString>

#include <optional>

namespace orgdesk::server {

class Request;
class Settings;

class TenantHosts
{
public:
    explicit TenantHosts(const Settings &settings);

    // The server's own public host is never an organization's, even if one has that code.
    std::optional<QString> organizationCode(const Request &request) const;

private:
    QString m_domain;
    QString m_publicHost;
};

} // namespace orgdesk::server
