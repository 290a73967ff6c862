#include "api/contract/Version.h"

namespace orgdesk {

QString version()
{
    return QStringLiteral(ORGDESK_VERSION);
}

} // namespace orgdesk
