// A support agent, and the steps that tests of the support console and the audit trail share.
#pragma once

#include "tests/support/Fixtures.h"

namespace orgdesk::test {

// One staff member for the whole program, elevated, in no organization.
const Caller &supportAgent();

// /platform-admin/organizations/<the member's organization><rest>
QString adminPath(const Caller &member, const QString &rest = {});

// The fields with a reasonText.
QJsonObject withReason(QJsonObject fields = {});

// The agent as that member, with a support visit's token.
Caller visitAs(const Caller &member, const QJsonObject &options = {}, const Caller &staff = supportAgent());

// Sends an invitation, and then makes its message read as if the provider had answered "550 mailbox full".
void inviteInVain(const Caller &owner, const QString &address);

QList<QJsonObject> auditRecords(const Caller &owner, const QString &action);
QList<QJsonObject> platformRecords(const QueryValues &filter);

// The record's change of that attribute, or an empty object.
QJsonObject changeOf(const QJsonObject &record, const QString &attribute);

} // namespace orgdesk::test
