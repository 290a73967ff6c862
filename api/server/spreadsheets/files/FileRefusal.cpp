#include "api/server/spreadsheets/files/FileRefusal.h"

namespace orgdesk::server {

Problem fileRefusal(const ProblemCode &cause, const QString &argument)
{
    const ProblemCode &code = cause.status() == 413 ? problems::PayloadTooLarge : problems::ImportFileRefused;
    return Problem(code, cause.message().replace("%1", argument))
        .withMember("cause", cause.code())
        .withMember("argument", argument);
}

} // namespace orgdesk::server
