// One organization's members, for staff: to open it as one, make one an owner or reset a second factor.
#pragma once

#include "api/contract/staff/Support.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class Desktop;
class SupportMembersModel;
class SupportSession;

class SupportMembersPage : public ListPage
{
    Q_OBJECT

public:
    // `organization` is kept up to date by its owner, which outlives this page.
    SupportMembersPage(SupportSession &session, Desktop &desktop, const SupportOrganization &organization);

private:
    SupportMember selected() const;
    static void describe(DetailPane &pane, const SupportMember &member);

    SupportMembersModel *m_model;
};

} // namespace orgdesk
