// The step that creates an organization. Only its name must be typed; the rest starts from sensible values.
#pragma once

#include "api/contract/session/Onboarding.h"
#include "ui/start/Step.h"

namespace orgdesk {

class StartWindow;

class NewOrganizationStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(NewOrganizationStep)

public:
    explicit NewOrganizationStep(StartWindow &window);

private:
    void addVerticals();
    void loadPlans();
    void showPlans(const QList<OfferedPlan> &plans);
    void create();

    StartWindow &m_window;
    QList<QCheckBox *> m_verticals;
    QComboBox *m_plan;
    QList<OfferedPlan> m_plans;
    QJsonObject m_lastSent;
    QString m_idempotencyKey;
};

} // namespace orgdesk
