// What the tests of structure share: dates that no midnight can upset, and plain-text views of history and
// audit.
#pragma once

#include "tests/support/Fixtures.h"

#include <QDate>

namespace orgdesk::test {

inline const QString Invalid = QStringLiteral("400 foundation.validation_failed");
inline const QString Forbidden = QStringLiteral("403 organization.action_forbidden");
inline const QString NotFound = QStringLiteral("404 organization.structure_not_found");
inline const QString CodeTaken = QStringLiteral("409 organization.structure_code_taken");
inline const QString InUse = QStringLiteral("409 organization.structure_in_use");
inline const QString Conflict = QStringLiteral("409 organization.assignment_conflict");
inline const QString NotScheduled = QStringLiteral("409 organization.assignment_not_scheduled");
inline const QString LastVertical = QStringLiteral("409 organization.last_vertical_required");
inline const QString Stale = QStringLiteral("412 foundation.precondition_failed");
inline const QString Refused = QStringLiteral("422 organization.structure_refused");
inline const QString VerticalUnavailable = QStringLiteral("422 organization.vertical_unavailable");

QString unknownId();

// A zone in which it was about noon when the tests began, and the date there `offset` days on.
QString middayZone();
QString day(int offset);

// An outlet at a new site in that zone, unless `fields` names a site.
QString addMiddayOutlet(const Caller &owner, QJsonObject fields = {});

// The unit that came with the organization.
QString firstUnit(const Caller &owner);

// "first [0,10)", "second [10,) cancelled": `names` gives each target's, and days count from day(0).
QStringList periodsOf(const Caller &owner, const QString &path, const QHash<QString, QString> &names);

// The records of a target, oldest first, as "action attribute:before>after …" or "action denied". Both lose
// their leading "organization.".
QStringList auditOf(const QString &targetId);

qint64 structureVersion(const Caller &owner);

} // namespace orgdesk::test
