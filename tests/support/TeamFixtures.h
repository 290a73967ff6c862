// Shortcuts for tests of members, roles and invitations.
#pragma once

#include "tests/support/Fixtures.h"

#include <QDate>

namespace orgdesk::test {

// A custom role that manages the team. Answers its code.
QString addAreaManagerRole(const Caller &owner, const QStringList &morePermissions = {});

// Hires someone and promotes them.
Caller hireCoOwner(const Caller &owner);

// Members without a password or a role, made in the database and all at the same instant.
void addBareMembers(const Caller &owner, int count);

// Overrides a limit of the plan, such as identity.active_memberships.
void overrideLimit(const Caller &owner, const QString &limit, int value);

HttpReply acceptInvitation(const Caller &person, const QString &token);
HttpReply previewInvitation(const Caller &person, const QString &token);
HttpReply assignRole(const Caller &manager, const Caller &member, const QString &role,
                     const QJsonObject &scope = everywhere(), QDate endsOn = {});

// The entries of the member's roleAssignments, as the caller sees them.
QList<QJsonObject> rolesOf(const Caller &caller, const Caller &member);

// /role-assignments/{id} of the member's role.
QString assignmentPath(const Caller &caller, const Caller &member, const QString &role);

QString memberPath(const Caller &member, const QString &command);

// The records with that action, oldest first, each as its outcome and its reason if it has one.
QStringList auditTrail(const Caller &owner, const QString &action);

// One field of every row, sorted.
QStringList valuesOf(const QJsonArray &rows, const QString &field);

// Moves the server's clock, and signs these people in again since their tokens lapse with it.
void letTimePass(std::chrono::seconds time, const QList<Caller *> &people);

} // namespace orgdesk::test
