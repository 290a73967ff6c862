// The choices that hold for the whole app: its theme, its language, and the certificate authorities it
// trusts.
#pragma once

#include "ui/theme/Theme.h"

#include <QSslCertificate>

namespace orgdesk::preferences {

// Puts all of them into force, with the font and the system's proxy.
void apply();

theme::Mode themeMode();
void setThemeMode(theme::Mode mode);

// A locale such as "es", or empty for the system's. Windows that are open keep their language.
QString language();
void setLanguage(const QString &language);

// Trusted beside the system's.
QList<QSslCertificate> authorities();
void setAuthorities(const QList<QSslCertificate> &certificates);

} // namespace orgdesk::preferences
