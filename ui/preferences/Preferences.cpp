#include "ui/preferences/Preferences.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QNetworkProxyFactory>
#include <QSettings>
#include <QSslConfiguration>
#include <QTranslator>

namespace orgdesk::preferences {
namespace {

void applyFont()
{
    QFont font = QApplication::font();
    // This name is Qt's placeholder where the desktop states no font of its own.
    if (font.family() != u"Sans Serif")
        return;
    font.setFamilies({"Inter", "Noto Sans", "Sans Serif"});
    font.setPointSizeF(10);
    QApplication::setFont(font);
}

void applyLanguage()
{
    QLocale locale = QLocale::system();
    if (!language().isEmpty() && QLocale(language()).language() != locale.language())
        locale = QLocale(QLocale(language()).language(), locale.territory());
    if (locale.language() == QLocale::C)
        locale = QLocale(QLocale::English);
    QLocale::setDefault(locale);

    qDeleteAll(qApp->findChildren<QTranslator *>("preferredLanguage"));
    const auto install = [](const QString &file, const QString &folder) {
        auto *translator = new QTranslator(qApp);
        translator->setObjectName("preferredLanguage");
        if (translator->load(file, folder))
            QApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals.
    QString catalogue = QStringLiteral("en");
    if (locale.language() == QLocale::Spanish)
        catalogue = QStringLiteral("es");
    else if (locale.language() == QLocale::Portuguese)
        catalogue = QStringLiteral("pt_BR");
    install("qtbase_" + catalogue, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("orgdesk_" + catalogue, ":/translations");
}

void applyAuthorities()
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities());
    QSslConfiguration::setDefaultConfiguration(configuration);
}

} // namespace

void apply()
{
    applyFont();
    theme::apply(themeMode());
    applyLanguage();
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    // Reading the system's certificates is slow, and Qt does it on demand unless it is given a list.
    if (!authorities().isEmpty())
        applyAuthorities();
}

theme::Mode themeMode()
{
    const QString name = QSettings().value("theme").toString();
    if (name.isEmpty())
        return theme::Mode::System;
    return name == u"dark" ? theme::Mode::Dark : theme::Mode::Light;
}

void setThemeMode(theme::Mode mode)
{
    QSettings().setValue("theme", QStringList{{}, "light", "dark"}.at(int(mode)));
    theme::apply(mode);
}

QString language()
{
    return QSettings().value("language").toString();
}

void setLanguage(const QString &language)
{
    QSettings().setValue("language", language);
    applyLanguage();
}

QList<QSslCertificate> authorities()
{
    const QByteArray pem = QSettings().value("certificateAuthorities").toString().toLatin1();
    return pem.isEmpty() ? QList<QSslCertificate>() : QSslCertificate::fromData(pem);
}

void setAuthorities(const QList<QSslCertificate> &certificates)
{
    QByteArray pem;
    for (const QSslCertificate &certificate : certificates)
        pem += certificate.toPem();
    QSettings().setValue("certificateAuthorities", QString::fromLatin1(pem));
    applyAuthorities();
}

} // namespace orgdesk::preferences
