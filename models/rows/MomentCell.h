// A moment as a cell of two lines, the day above the time, which fits a narrow column.
#pragma once

#include "models/rows/Cell.h"
#include "models/rows/Formats.h"

#include <QDateTime>
#include <QLocale>

namespace orgdesk {

inline Cell momentCell(const QDateTime &moment)
{
    return {formats::date(moment), QLocale().toString(moment.toLocalTime().time(), QLocale::ShortFormat)};
}

} // namespace orgdesk
