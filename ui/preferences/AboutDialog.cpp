#include "ui/preferences/AboutDialog.h"

#include "api/client/session/SessionApi.h"
#include "api/contract/Version.h"
#include "models/session/Account.h"
#include "models/start/ServerAddress.h"
#include "ui/preferences/Preferences.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/pages/DetailPane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSslSocket>

namespace orgdesk {

AboutDialog::AboutDialog(const QList<Account *> &accounts, const QString &keychainState, QWidget *parent)
    : FormDialog(parent, tr("Orgdesk %1").arg(version()), {})
{
    setObjectName("about");
    setIntroduction(
        tr("Free software under the GNU General Public License, version 3. It comes with no warranty."));
    const QString qt = "Qt " + QString::fromLatin1(qVersion());
    const QString tls = QSslSocket::sslLibraryVersionString();
    form().addWidget(new Label(tr("Built with"), Label::Kind::Strong));
    form().addWidget(
        new Label(QStringList{qt + " (LGPL-3.0)", "QtKeychain (BSD-3-Clause)", "ICU (Unicode License)",
                              "OpenSSL (Apache-2.0)", "SQLite (public domain)"}
                      .join(u'\n'),
                  Label::Kind::Muted));

    // In English whatever the language: it is for whoever reads the report.
    m_report = {
        "Orgdesk " + version(),
        qt + ", " + QGuiApplication::platformName() + ", scale " + QString::number(devicePixelRatioF()),
        QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture(),
        "TLS: " + tls + ", private authorities: " + QString::number(preferences::authorities().size()),
        "Locale: " + QLocale().name(),
        "Keychain: " + keychainState};
    for (const Account *account : accounts) {
        const QString host = ServerAddress::label(account->serverUrl());
        SessionApi(account->client())
            .serverInfo()
            .then(
                this,
                [this, host](const ServerInfo &info) {
                    form().addWidget(createEntry({.text = host,
                                                  .subtitle = tr("Server version %1").arg(info.version),
                                                  .icon = Icon::Server}));
                    m_report.append("Server " + host + ": " + info.version);
                },
                [this, host](const Failure &failure) {
                    const bool isMismatch = failure.kind == Failure::Kind::Local;
                    m_report.append("Server " + host + ": "
                                    + (isMismatch ? QStringLiteral("incompatible version")
                                                  : QStringLiteral("not reached")));
                });
    }

    addToFooter((new Button("copyDiagnostics", tr("Copy diagnostics"), ButtonKind::Secondary, Icon::Copy))
                    ->onClick([this] {
                        QGuiApplication::clipboard()->setText(m_report.join(u'\n') + u'\n');
                        form().banner().showMessage(Tone::Success,
                                                    tr("Copied. It holds no names, passwords or tokens."));
                    }));
}

} // namespace orgdesk

#include "moc_AboutDialog.cpp"
