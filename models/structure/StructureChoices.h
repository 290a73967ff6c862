// Elements of a structure as the choices of a picker, searched on the server.
#pragma once

#include "api/client/Page.h"
#include "api/client/Reply.h"
#include "api/contract/organization/Outlet.h"
#include "models/rows/Choice.h"

namespace orgdesk {

class ApiClient;

using ChoiceSource = std::function<Reply<QList<Choice>>(const QString &search)>;

Choice elementChoice(const StructureElement &element);
Choice outletChoice(const Outlet &outlet);

// The active elements of a kind.
ChoiceSource elementChoices(ApiClient &client, StructureKind kind);
// The outlets that pass `filters` and, if it is given, `isOffered`.
ChoiceSource outletChoices(ApiClient &client, const Filters &filters = {},
                           const std::function<bool(const Outlet &)> &isOffered = {});

} // namespace orgdesk
