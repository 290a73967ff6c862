#include "api/server/plumbing/routing/TenantHosts.h"

#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/process/Options.h"

#include <QUrl>

namespace orgdesk::server {

TenantHosts::TenantHosts(const Settings &settings)
    : m_domain(settings.value(options::TenantDomain).toLower()),
      m_publicHost(QUrl(settings.publicUrl()).host(QUrl::FullyEncoded))
{}

std::optional<QString> TenantHosts::organizationCode(const Request &request) const
{
    if (m_domain.isEmpty())
        return std::nullopt;
    QString host = QString::fromLatin1(request.header("host")).section(':', 0, 0).toLower();
    if (host.endsWith('.'))
        host.chop(1);
    if (host == m_publicHost || !host.endsWith('.' + m_domain))
        return std::nullopt;
    return host.chopped(m_domain.size() + 1);
}

} // namespace orgdesk::server
