// Messages and why they did not arrive: all of one organization's, or the dead letters of every one.
#pragma once

#include "api/contract/staff/Support.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class SupportMessagesModel;
class SupportSession;

class SupportMessagesPage : public ListPage
{
    Q_OBJECT

public:
    // With a null organization, the dead letters.
    SupportMessagesPage(SupportSession &session, OrganizationId organizationId);

signals:
    void organizationChosen(orgdesk::OrganizationId id);

private:
    SupportMessage selected() const;
    void describe(DetailPane &pane, const SupportMessage &message) const;
    void resend();
    void inspect();

    SupportSession &m_session;
    SupportMessagesModel *m_model;
    QHash<MessageId, MessageDiagnosis> m_diagnoses;
};

} // namespace orgdesk
