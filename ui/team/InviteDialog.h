// Invites one person, by email or phone, to up to five roles. It says beforehand if the message cannot
// arrive.
#pragma once

#include "api/client/team/InvitationsApi.h"
#include "api/contract/session/ServerInfo.h"
#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class OfferFields;
class Workspace;

class InviteDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(InviteDialog)

public:
    explicit InviteDialog(Workspace &workspace, std::function<void(InvitationId)> onInvited = {});

    // A choice of a ScopePicker, for the first role.
    void startAt(const Choice &place);

    // The field "expiresInDays".
    static void askForLifetime(Form &form);

private:
    void addOfferFields();
    void showAnotherOffer();
    void offerAnotherIfRoom();
    void loadServerInfo();
    void warnAboutDelivery();
    bool isToPhone() const;
    bool hasProvider() const;
    bool looksAfterServer() const;
    void send();
    void announce(const InvitationsApi::Sent &sent);

    Workspace &m_workspace;
    std::function<void(InvitationId)> m_onInvited;
    Banner *m_warning;
    Button *m_another;
    QList<OfferFields *> m_offers;
    std::optional<ServerInfo> m_server;
};

} // namespace orgdesk
