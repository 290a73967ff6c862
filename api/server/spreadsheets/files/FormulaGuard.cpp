#include "api/server/spreadsheets/files/FormulaGuard.h"

#include <algorithm>

namespace orgdesk::server {

namespace {

// Apostrophes are skipped so that text which looks guarded already gets one more, and comes back as it was.
bool startsLikeFormula(const QString &text)
{
    const auto first = std::ranges::find_if(text, [](QChar c) { return c != u'\'' && c != u' '; });
    return first != text.end() && QStringView(u"=+-@\t\r\uFF1D\uFF0B\uFF0D\uFF20").contains(*first);
}

} // namespace

QString guardFormula(const QString &text)
{
    return startsLikeFormula(text) ? u'\'' + text : text;
}

QString unguardFormula(const QString &text)
{
    return text.startsWith(u'\'') && startsLikeFormula(text) ? text.sliced(1) : text;
}

} // namespace orgdesk::server
