#include "api/contract/Compatibility.h"

#include <utility>

namespace orgdesk {

Compatibility compatibilityOf(const QVersionNumber &app, const QVersionNumber &server)
{
    const std::pair appRelease(app.majorVersion(), app.minorVersion());
    const std::pair serverRelease(server.majorVersion(), server.minorVersion());
    if (serverRelease < appRelease)
        return Compatibility::ServerTooOld;
    const bool onlyAdds = app.majorVersion() > 0 && app.majorVersion() == server.majorVersion();
    return serverRelease == appRelease || onlyAdds ? Compatibility::Compatible : Compatibility::AppTooOld;
}

} // namespace orgdesk
