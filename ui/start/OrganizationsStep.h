// The step that lists a person's organizations, with the ways to gain another.
#pragma once

#include "api/contract/session/Onboarding.h"
#include "ui/start/Step.h"

namespace orgdesk {

class StartWindow;

class OrganizationsStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(OrganizationsStep)

public:
    OrganizationsStep(StartWindow &window, bool entersTheOnlyOne);

private:
    void showOrganizations(const QList<MyOrganization> &organizations);
    void fillList(const QString &search);

    StartWindow &m_window;
    QList<Choice> m_organizations;
    bool m_mayCreate = true; // until the server says that only its staff do
    QLineEdit *m_search;
    QBoxLayout *m_list;
};

} // namespace orgdesk
