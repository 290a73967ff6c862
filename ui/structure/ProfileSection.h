// The organization's name, language and currency, in Settings.
#pragma once

#include "ui/widgets/basics/Card.h"

#include <QCoreApplication>

namespace orgdesk {

class TenantSession;

class ProfileSection : public Card
{
    Q_DECLARE_TR_FUNCTIONS(ProfileSection)

public:
    explicit ProfileSection(TenantSession &session);
};

} // namespace orgdesk
