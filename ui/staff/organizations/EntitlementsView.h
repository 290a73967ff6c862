// An organization's plan, limits and capabilities: for its owners to read, and for staff with their buttons.
#pragma once

#include "api/contract/staff/Entitlements.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <memory>

class QBoxLayout;

namespace orgdesk {

class EntitlementActions;

class EntitlementsView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(EntitlementsView)

public:
    EntitlementsView();

    // Without `actions` there are no buttons.
    void present(const Entitlements &entitlements, std::shared_ptr<const EntitlementActions> actions = {});

private:
    QWidget *createPlanEntry(const Entitlements &entitlements) const;
    QWidget *createLimitEntry(const Entitlements::Limit &limit) const;
    QWidget *createCapabilityEntry(const Entitlements::Capability &capability) const;
    QWidget *createButton(const QString &name, const QString &text, const QString &about,
                          const std::function<void(const EntitlementActions &)> &run) const;
    static QString describe(const Entitlements::Override &exception, const QString &planSays);

    QBoxLayout *m_entries;
    std::shared_ptr<const EntitlementActions> m_actions;
};

} // namespace orgdesk
