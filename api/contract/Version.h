// The release that this program was built from.
#pragma once

#include <QString>

namespace orgdesk {

QString version();

} // namespace orgdesk
