#include "api/server/team/ScopeFields.h"

namespace orgdesk::server {
namespace {

Scope scopeFrom(const Field &kind, const Field &id, const Field &includeDescendants)
{
    Scope scope{.kind = Scope::kindFromName(kind.oneOf(Scope::kindNames())),
                .includeDescendants = includeDescendants.flag()};
    if (scope.kind != Scope::Kind::Organization)
        scope.id = id.id<AnyId>();
    else if (id.hasValue())
        id.refuse("The whole organization takes no id.");
    if (scope.includeDescendants && scope.kind != Scope::Kind::Outlet)
        includeDescendants.refuse("Only an outlet has descendants.");
    return scope;
}

} // namespace

Scope readScope(const Field &field)
{
    const Fields scope = field.object({"kind", "id", "includeDescendants"});
    return scopeFrom(scope["kind"], scope["id"], scope["includeDescendants"]);
}

Scope readScopeQuery(const Request &request)
{
    return scopeFrom(request.query("scopeKind"), request.query("scopeId"),
                     request.query("includeDescendants"));
}

Offer readOffer(const Fields &fields)
{
    return {fields["roleId"].id<RoleId>(), readScope(fields["scope"]),
            fields["endsOn"].optionalDate().value_or(QDate())};
}

} // namespace orgdesk::server
