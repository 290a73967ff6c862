// The beginning of each list of access, for a detail pane or a card. Each loads itself and follows changes.
#pragma once

#include "api/contract/Id.h"

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class TenantSession;

class AccessSections
{
    Q_DECLARE_TR_FUNCTIONS(AccessSections)

public:
    static QWidget *createForOutlet(TenantSession &session, OutletId id);
    static QWidget *createForMember(TenantSession &session, MembershipId id);
};

} // namespace orgdesk
