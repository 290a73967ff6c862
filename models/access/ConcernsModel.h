// Everything behind one item of the overview, and how the overview words it.
#pragma once

#include "api/contract/access/Overview.h"
#include "models/rows/PagedModel.h"

namespace orgdesk {

class ConcernsModel : public PagedModel<Concern>
{
    Q_DECLARE_TR_FUNCTIONS(ConcernsModel)

public:
    ConcernsModel(TenantSession &session, Attention::Kind kind, QObject *parent = nullptr);

    // "12 outlets have no manager" above why that matters.
    static Cell headline(const Attention &attention);
    // Its name above what tells it apart, or what ends and when.
    static Cell entry(Attention::Kind kind, const Concern &concern);

protected:
    Reply<Page<Concern>> fetch(const PageQuery &query) override;
    QString key(const Concern &concern) const override { return concern.id.toString(); }
    Cell cell(const Concern &concern, int column) const override;

private:
    TenantSession &m_session;
    Attention::Kind m_kind;
};

inline constexpr Topics OverviewTopics =
    Topic::Structure | Topic::Team | Topic::Roles | Topic::Invitations | Topic::Plan;

} // namespace orgdesk
