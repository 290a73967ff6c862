// Where a support case starts: finding the organization of whoever wrote in.
#pragma once

#include "api/contract/Id.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class SupportSession;

class SupportOrganizationsPage : public ListPage
{
    Q_OBJECT

public:
    explicit SupportOrganizationsPage(SupportSession &session);

signals:
    void organizationChosen(orgdesk::OrganizationId id);
};

} // namespace orgdesk
