#include "ui/start/StartWindow.h"

#include "api/client/Connection.h"
#include "api/client/session/SessionApi.h"
#include "models/session/Account.h"
#include "ui/shell/Desktop.h"
#include "ui/shell/HelpCommands.h"
#include "ui/shell/ServerLog.h"
#include "ui/start/BrandPanel.h"
#include "ui/start/CredentialSteps.h"
#include "ui/start/JoinSteps.h"
#include "ui/start/OrganizationsStep.h"
#include "ui/start/ServerDirectory.h"
#include "ui/start/ServerSteps.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Layouts.h"

#include <QScreen>

namespace orgdesk {

StartWindow::StartWindow(Desktop &desktop, ServerDirectory &servers)
    : m_desktop(desktop), m_servers(servers), m_stage(layouts::column())
{
    using namespace layouts;
    setObjectName("startWindow");
    setWindowTitle(QStringLiteral("Orgdesk"));
    resize(QSize(940, 660).boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.
    setMinimumSize(800, 520);

    QWidget *stage = widgetOf(column({Stretch, m_stage, Stretch}, 0));
    stage->setMaximumWidth(440);
    auto *preferences = Button::iconOnly("preferences", tr("Preferences"), Icon::Settings);
    preferences->onClick([this] { m_desktop.showPreferences(this); });
    const Command forScreen =
        helpCommands(desktop, this, "owners", [] { return QString("getting-started"); }).first();
    addAction(new CommandAction(forScreen, this));
    auto *help = Button::iconOnly("help", forScreen.text, forScreen.icon)->onClick(forScreen.run);
    auto *middle = row({Space{40}, Stretch, grow(padded({0, 24, 0, 24}, column({stage})), 100), Stretch,
                        aligned(padded({0, 8, 8, 0}, column({preferences, help}, 0)), Qt::AlignTop)},
                       0);
    setLayout(row({new BrandPanel, grow(scrolling(widgetOf(middle)))}, 0));
}

bool StartWindow::isLocal() const
{
    return m_account && !m_desktop.localDataFolder(*m_account).isEmpty();
}

QString StartWindow::serverLabel() const
{
    return isLocal() ? tr("this computer") : ServerAddress::label(m_account->serverUrl());
}

void StartWindow::showServers()
{
    m_account = nullptr;
    m_invitation.reset();
    advance();
}

void StartWindow::showWaiting(const QString &text)
{
    showStep(new WaitingStep(text));
}

void StartWindow::await(const QString &text, const std::function<Reply<Account *>()> &connectToServer)
{
    showWaiting(text);
    connectToServer().then(
        m_step, [this](Account *found) { useAccount(*found); },
        [=, this, invitation = m_invitation](const Failure &failure) {
            showServers();
            showFailure(failure);
            if (failure.kind != Failure::Kind::Certificate)
                return;
            m_retry = [=, this] {
                m_invitation = invitation;
                await(text, connectToServer);
            };
        });
}

void StartWindow::useAccount(Account &account)
{
    if (m_invitation && m_account && m_account != &account)
        m_invitation.reset();
    m_account = &account;
    advance();
}

void StartWindow::openLink(const QString &text)
{
    const JoinLink link = JoinLink::parse(text);
    if (link.refusal.isEmpty())
        return openInvitation(link);
    showStep(new LinkStep(*this));
    showProblem(link.refusal);
}

void StartWindow::openInvitation(const JoinLink &link)
{
    const auto connectToItsServer = [this, link] {
        m_account = nullptr;
        await(tr("Opening the invitation…"), [this, link] { return m_servers.connectTo(link.server); });
    };
    m_invitation = link;
    if (!m_account)
        return connectToItsServer();
    // A server's links carry its public address, which need not be the one that this app reaches it by.
    showWaiting(tr("Opening the invitation…"));
    SessionApi(m_account->client())
        .serverInfo()
        .then(
            m_step,
            [=, this](const ServerInfo &info) {
                if (ServerAddress::parse(info.publicUrl.toString()).url == link.server)
                    advance();
                else
                    connectToItsServer();
            },
            [=](const Failure &) { connectToItsServer(); });
}

void StartWindow::dropInvitation()
{
    m_invitation.reset();
    advance();
}

void StartWindow::advance()
{
    if (!m_account)
        showStep(new WelcomeStep(*this));
    else if (m_invitation)
        showStep(new OfferStep(*this));
    else if (m_account->isSignedIn())
        showStep(new OrganizationsStep(*this, false));
    else
        askForCredentials();
}

void StartWindow::askForCredentials()
{
    showStep(new SignInStep(*this));
    if (!isLocal())
        return;
    SessionApi(m_account->client()).serverInfo().then(m_step, [this](const ServerInfo &server) {
        if (server.awaitsFirstAccount)
            showStep(new SignUpStep(*this));
    });
}

void StartWindow::advanceAfterSignIn()
{
    if (m_invitation)
        advance();
    else
        showStep(new OrganizationsStep(*this, true));
}

void StartWindow::showStep(Step *step)
{
    layouts::clear(m_stage);
    m_step = step;
    m_retry = {};
    connect(&step->form(), &Form::failed, this, [this, step](const Failure &failure) {
        offerWayOn(failure);
        if (failure.kind == Failure::Kind::Certificate)
            m_retry = [step] { step->pressMainButton(); };
    });
    m_stage->addWidget(step);
    step->show();
    step->setFocus();
    step->form().focusFirstField();
}

void StartWindow::showProblem(const QString &sentence)
{
    m_step->form().banner().showMessage(Tone::Warning, sentence);
}

void StartWindow::showFailure(const Failure &failure)
{
    showProblem(failure.message());
    offerWayOn(failure);
}

void StartWindow::offerWayOn(const Failure &failure)
{
    Banner &banner = m_step->form().banner();
    offerServerLog(banner, failure);
    if (failure.kind == Failure::Kind::Certificate)
        banner.setAction(tr("Preferences"), [this] { m_desktop.showPreferences(this); });
}

void StartWindow::retryAfterCertificateError()
{
    if (const std::function<void()> retry = std::exchange(m_retry, {}))
        retry();
    else if (m_account && m_account->connection().obstacle().kind == Failure::Kind::Certificate)
        advance();
}

void StartWindow::enter(OrganizationId organizationId)
{
    m_invitation.reset();
    m_desktop.openOrganization(*m_account, organizationId);
    close();
}

} // namespace orgdesk

#include "moc_StartWindow.cpp"
