// The invitations that the user manages, a page at a time.
#pragma once

#include "api/contract/team/Invitation.h"
#include "models/rows/PagedModel.h"

namespace orgdesk {

class InvitationsModel : public PagedModel<Invitation>
{
    Q_DECLARE_TR_FUNCTIONS(InvitationsModel)

public:
    enum { PersonColumn, RolesColumn, StateColumn, DeliveryColumn, ExpiresColumn, InvitedColumn };

    InvitationsModel(TenantSession &session, QObject *parent);

protected:
    Reply<Page<Invitation>> fetch(const PageQuery &query) override;
    QString key(const Invitation &invitation) const override { return invitation.id.toString(); }
    Cell cell(const Invitation &invitation, int column) const override;

private:
    TenantSession &m_session;
};

} // namespace orgdesk
