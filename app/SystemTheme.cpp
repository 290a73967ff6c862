#include "app/SystemTheme.h"

#include "api/contract/QtVersions.h"
#include "ui/theme/Theme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

namespace orgdesk {

SystemTheme::SystemTheme()
{
#if ORGDESK_QT_KNOWS_COLOR_SCHEME
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [](Qt::ColorScheme scheme) { theme::setSystemPrefersDark(scheme == Qt::ColorScheme::Dark); });
#endif
#ifdef QT_DBUS_LIB
    // Qt 6.4 does not ask the desktop portal. Without a bus, asking would start one.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, settings, "SettingChanged", this,
                SLOT(readSetting(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, "Read");
    read << QStringLiteral("org.freedesktop.appearance") << QStringLiteral("color-scheme");
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        // Read wraps its answer in two variants.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
            readSetting("org.freedesktop.appearance", "color-scheme",
                        reply.value().variant().value<QDBusVariant>());
    });
#endif
}

#ifdef QT_DBUS_LIB
void SystemTheme::readSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    constexpr uint prefersDark = 1;
    if (group == u"org.freedesktop.appearance" && key == u"color-scheme")
        theme::setSystemPrefersDark(value.variant().toUInt() == prefersDark);
}
#endif

} // namespace orgdesk

#include "moc_SystemTheme.cpp"
