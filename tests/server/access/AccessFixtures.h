// Shortcuts for tests of who has access.
#pragma once

#include "tests/support/TeamFixtures.h"

namespace orgdesk::test {

// Today at a site in UTC, by the server's clock, or so many days from it.
QDate serverDay(int daysAhead = 0);
QString isoDay(int daysAhead = 0);

// The codes of the roles at an outlet, sorted.
QStringList roleCodesAt(const Caller &caller, const QString &outletId, const QString &asOf = {});

// A member without an account's password, with one role. Only their membershipId is of use.
Caller addMemberWithRole(const Caller &owner, const QString &role, const QJsonObject &scope,
                         QDate endsOn = {});

} // namespace orgdesk::test
