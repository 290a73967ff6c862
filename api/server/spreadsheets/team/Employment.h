// What a team file says about whether each person still works there, and until when.
#pragma once

#include <QDate>
#include <QHash>

#include <optional>

namespace orgdesk::server {

class ImportFile;
class TenantTransaction;

// In three languages. Empty for any other word.
std::optional<bool> yesOrNo(const QString &cell);

// Leaves out the rows that are hidden, and those of people who have left or are away. A status or a last day
// that cannot be read is a problem. Answers the last days of the others, by row.
QHash<int, QDate> keepCurrentPeople(TenantTransaction &tx, ImportFile &file);

} // namespace orgdesk::server
