// The answer to a file that cannot be read, with its cause in a form that the app can translate and act on.
#pragma once

#include "api/contract/problems/SpreadsheetProblems.h"
#include "api/server/plumbing/http/Problem.h"

namespace orgdesk::server {

// 422 import.file_refused, or 413 where the cause is the file's size.
Problem fileRefusal(const ProblemCode &cause, const QString &argument = {});

} // namespace orgdesk::server
