// Access from both ends: everyone who has it at an outlet, and every outlet that a member reaches.
#pragma once

#include "api/contract/access/Access.h"
#include "models/rows/PagedModel.h"

namespace orgdesk {

// Takes the filter asOf.
class OutletAccessModel : public PagedModel<OutletAccess>
{
    Q_DECLARE_TR_FUNCTIONS(OutletAccessModel)

public:
    OutletAccessModel(TenantSession &session, OutletId outletId, QObject *parent = nullptr);

protected:
    Reply<Page<OutletAccess>> fetch(const PageQuery &query) override;
    QString key(const OutletAccess &access) const override { return access.accessScopeId.toString(); }
    Cell cell(const OutletAccess &access, int column) const override;

private:
    TenantSession &m_session;
    OutletId m_outletId;
};

class ReachedOutletsModel : public PagedModel<ReachedOutlet>
{
    Q_DECLARE_TR_FUNCTIONS(ReachedOutletsModel)

public:
    ReachedOutletsModel(TenantSession &session, MembershipId membershipId, QObject *parent = nullptr);

protected:
    Reply<Page<ReachedOutlet>> fetch(const PageQuery &query) override;
    QString key(const ReachedOutlet &outlet) const override { return outlet.id.toString(); }
    Cell cell(const ReachedOutlet &outlet, int column) const override;

private:
    TenantSession &m_session;
    MembershipId m_membershipId;
};

// Whatever can change who has access.
inline constexpr Topics AccessTopics = Topic::Structure | Topic::Team | Topic::Roles;

} // namespace orgdesk
