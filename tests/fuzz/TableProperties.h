// What the table reader promises for any file: it is refused with a 4xx, or its rows are within the limits
// and come back from an export.
#pragma once

#include <QByteArray>

namespace orgdesk::test {

void checkTable(const QByteArray &file);

} // namespace orgdesk::test
