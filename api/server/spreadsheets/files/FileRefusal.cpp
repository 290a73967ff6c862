#include "api/server/spreadsheets/files/FileRefusal.h"

#include "api/contract/problems/Wording.h"

namespace orgdesk::server {

Problem fileRefusal(const ProblemCode &cause, const QString &argument)
{
    const ProblemCode &code = cause.status() == 413 ? problems::PayloadTooLarge : problems::ImportFileRefused;
    return Problem(code, withArguments(cause.message(), {argument}))
        .withMember("cause", cause.code())
        .withMember("argument", argument);
}

} // namespace orgdesk::server
