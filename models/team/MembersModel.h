// The members whom the user manages, a page at a time.
#pragma once

#include "api/contract/team/Member.h"
#include "models/rows/PagedModel.h"

namespace orgdesk {

class MembersModel : public PagedModel<Member>
{
    Q_DECLARE_TR_FUNCTIONS(MembersModel)

public:
    enum { NameColumn, RolesColumn, StatusColumn, JoinedColumn };

    MembersModel(TenantSession &session, QObject *parent);

protected:
    Reply<Page<Member>> fetch(const PageQuery &query) override;
    QString key(const Member &member) const override { return member.id.toString(); }
    Cell cell(const Member &member, int column) const override;

private:
    TenantSession &m_session;
};

} // namespace orgdesk
