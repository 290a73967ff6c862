// Leads from first start to an organization: a server, an account, then choosing, creating or joining.
#pragma once

#include "api/client/Reply.h"
#include "api/contract/Id.h"
#include "models/start/ServerAddress.h"

#include <QWidget>

class QBoxLayout;

namespace orgdesk {

class Account;
class Desktop;
class ServerDirectory;
class Step;

class StartWindow : public QWidget
{
    Q_OBJECT

public:
    StartWindow(Desktop &desktop, ServerDirectory &servers);

    Desktop &desktop() const { return m_desktop; }
    ServerDirectory &servers() const { return m_servers; }
    // Null until a server is chosen.
    Account *account() const { return m_account; }
    bool isLocal() const;
    // "this computer", or the server's host.
    QString serverLabel() const;
    // Held from the moment a link is opened until it is accepted or put aside, whatever steps lie between.
    const std::optional<JoinLink> &invitation() const { return m_invitation; }

    void showServers();
    void showWaiting(const QString &text);
    // Waits for the account with `text` on show, then goes on with it; a failure leads back to the servers.
    void await(const QString &text, const std::function<Reply<Account *>()> &connectToServer);
    void useAccount(Account &account);
    void openLink(const QString &text);
    void openInvitation(const JoinLink &link);
    void dropInvitation();

    // Shows whichever step is next, given the server, the account and the invitation.
    void advance();
    // The same, but a person who has just one organization goes straight into it.
    void advanceAfterSignIn();
    void showStep(Step *step);
    void showProblem(const QString &sentence);
    void showFailure(const Failure &failure);
    // Does again what a certificate error stopped, if that error is on show.
    void retryAfterCertificateError();
    // Opens that organization's window, and closes this one.
    void enter(OrganizationId organizationId);

private:
    void askForCredentials();
    void offerWayOn(const Failure &failure);

    Desktop &m_desktop;
    ServerDirectory &m_servers;
    Account *m_account = nullptr;
    std::optional<JoinLink> m_invitation;
    QBoxLayout *m_stage;
    Step *m_step = nullptr;
    std::function<void()> m_retry;
};

} // namespace orgdesk
