// What a database holds, table by table from its catalogue, for telling whether anything has changed.
#pragma once

#include "tests/support/Sql.h"

#include <QMap>

namespace orgdesk::test {

// Each table that belongs to a tenant, with the column that says which.
QMap<QString, QString> tenantTables(Sql &database);

// "table count digest" for each table; with an organization, for its rows in the tenant tables. It leaves out
// what the background worker writes by itself, unless `whole` is set.
QStringList snapshotOf(Sql &database, const QString &organizationId = {}, bool whole = false);

// The tables in which these bytes stand: as text, or inside a bytea, which prints as hex.
QStringList tablesHolding(Sql &database, const QByteArray &secret);

} // namespace orgdesk::test
