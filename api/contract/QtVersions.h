// All that differs between the Qt of Debian 12 (6.4) and later ones. No other file asks for Qt's version.
#pragma once

#include <QTimeZone>

// QStyleHints says whether the desktop is dark: see app/SystemTheme.cpp.
#define ORGDESK_QT_KNOWS_COLOR_SCHEME (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0))

// QtHttpServer's handlers take a context and a responder: see api/server/plumbing/http/QtRouter.cpp.
#define ORGDESK_QT_HTTP_SERVER_IS_STABLE (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))

namespace orgdesk {

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr auto Utc = QTimeZone::UTC;
#else
inline constexpr auto Utc = Qt::UTC;
#endif

} // namespace orgdesk
