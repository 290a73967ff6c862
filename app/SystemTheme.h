// Tells the theme when the desktop turns light or dark.
#pragma once

#include <QObject>

class QDBusVariant;

namespace orgdesk {

class SystemTheme : public QObject
{
    Q_OBJECT

public:
    SystemTheme();

#ifdef QT_DBUS_LIB
private slots:
    void readSetting(const QString &group, const QString &key, const QDBusVariant &value);
#endif
};

} // namespace orgdesk
