// Which releases of the app and the server work together.
#pragma once

#include <QVersionNumber>

namespace orgdesk {

enum class Compatibility { Compatible, AppTooOld, ServerTooOld };

// A minor release only adds to the API, so a server also serves the earlier apps of its major release.
// Before 1.0 a minor release may change anything. The third number never matters.
Compatibility compatibilityOf(const QVersionNumber &app, const QVersionNumber &server);

} // namespace orgdesk
