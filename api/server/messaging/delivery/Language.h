// Which of the languages that messages are written in suits a reader.
#pragma once

#include "api/server/plumbing/http/Request.h"

namespace orgdesk::server {

// en, es or pt: the first of them in a locale, such as es-CO, or in a list of locales. English if there is
// none.
inline QString languageAmong(const QString &locales)
{
    static const QRegularExpression known(R"((?:^|,)\s*(en|es|pt)\b)");
    const QRegularExpressionMatch match = known.match(locales.toLower());
    return match.hasMatch() ? match.captured(1) : "en";
}

inline QString preferredLanguage(const Request &request)
{
    return languageAmong(QString::fromLatin1(request.header("accept-language")));
}

} // namespace orgdesk::server
