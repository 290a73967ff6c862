#include "tests/support/gui/TestApp.h"

#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace orgdesk::test {
namespace {

bool keychainRefuses()
{
    const bool refuses = KeychainInMemory::refusals > 0;
    KeychainInMemory::refusals -= int(refuses);
    return refuses;
}

// The offscreen platform complains each time that a window is raised or a pop-up opens.
void muteOffscreenWarnings()
{
    static QtMessageHandler next = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext &context,
                                       const QString &text) {
        if (!text.startsWith("This plugin does not support"))
            next(type, context, text);
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter)
        next = previous;
}

std::unique_ptr<CredentialStore> prepareStart(TestApp::Start start, std::unique_ptr<CredentialStore> keychain)
{
    muteOffscreenWarnings();
    QCoreApplication::setOrganizationName("orgdesk");
    QCoreApplication::setApplicationName("orgdesk");
    QApplication::setQuitOnLastWindowClosed(false);
    if (start == TestApp::Fresh) {
        QSettings settings;
        settings.clear();
        settings.setValue("theme", QStringLiteral("light"));
        settings.setValue("language", qEnvironmentVariable("ORGDESK_TEST_LANGUAGE", "en-US"));
        settings.setValue("ports/local", freePort());
        QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).removeRecursively();
        KeychainInMemory::tokens.clear();
        KeychainInMemory::refusals = 0;
    }
    return keychain ? std::move(keychain) : std::make_unique<KeychainInMemory>();
}

} // namespace

Reply<QString> KeychainInMemory::read(const QString &serverKey)
{
    return keychainRefuses() ? Reply<QString>::failed(Failure::local("locked"))
                             : Reply<QString>::ready(tokens.value(serverKey));
}

Reply<Done> KeychainInMemory::write(const QString &serverKey, const QString &refreshToken)
{
    if (keychainRefuses())
        return Reply<Done>::failed(Failure::local("locked"));
    tokens.insert(serverKey, refreshToken);
    return Reply<Done>::ready({});
}

TestApp::TestApp(Start start, std::unique_ptr<CredentialStore> keychain)
    : Application(prepareStart(start, std::move(keychain)))
{}

Account &TestApp::signIn(const Caller &person)
{
    if (Account *known = m_signedIn.value(person.identifier); known && known->isSignedIn())
        return *known;
    Account *account = awaited(servers().connectTo(QUrl("http://127.0.0.1:" + QString::number(person.port))));
    if (account->isSignedIn() && account->person().id.toString() == person.identityId())
        return *account;
    // The app has one account a server. A second person stands for someone at another computer.
    if (account->isSignedIn())
        account = new Account(account->serverUrl(), unique("other"), &servers());
    // Past any relay, which could not run while this call blocks.
    Caller own = person.through(person.server->port());
    test::signIn(own);
    awaited(account->signIn({own.accessToken, own.refreshToken, 900}));
    m_signedIn.insert(person.identifier, account);
    return *account;
}

OrganizationWindow *TestApp::open(const Caller &member, PageId page)
{
    Account &account = signIn(member);
    const auto id = OrganizationId::fromString(member.organizationId);
    openOrganization(account, id);
    auto *window =
        static_cast<OrganizationWindow *>(windows().find(WindowRegistry::Kind::Organization, account, id));
    window->resize(1280, 720);
    window->activateWindow();
    waitFor("the window to open", [window] {
        return window->session().access() == TenantSession::Access::Granted && window->isActiveWindow();
    });
    QCoreApplication::processEvents();
    window->go({page});
    return window;
}

} // namespace orgdesk::test
