// Keeps text from being taken for a formula, by the apostrophe that spreadsheets use for it, reversibly.
#pragma once

#include <QString>

namespace orgdesk::server {

QString guardFormula(const QString &text);

// The inverse, for every text. Any other leading apostrophe stays.
QString unguardFormula(const QString &text);

} // namespace orgdesk::server
