#include "api/client/team/MembersApi.h"

#include "api/client/ApiClient.h"

namespace orgdesk {
namespace {

ApiRequest reactivationOf(MembershipId id)
{
    return ApiRequest::post("/memberships/%1/reactivation", id).changes(Topic::Team);
}

} // namespace

Reply<Page<Member>> MembersApi::list(const PageQuery &query) const
{
    return m_client.page<Member>(ApiRequest::get("/memberships").paged(query));
}

Reply<int> MembersApi::count(const Filters &filters) const
{
    return m_client.total(ApiRequest::get("/memberships"), filters);
}

Reply<Member> MembersApi::own() const
{
    return m_client.one<Member>(ApiRequest::get("/membership"));
}

Reply<Reversal> MembersApi::suspend(MembershipId id) const
{
    return Reversal::ofSending(m_client,
                               ApiRequest::post("/memberships/%1/suspension", id).changes(Topic::Team),
                               ApiRequest::get("/memberships/%1", id), reactivationOf(id));
}

Reply<Withdrawn> MembersApi::previewRemoval(MembershipId id) const
{
    return m_client.send(ApiRequest::post("/memberships/%1/termination", id).dryRun())
        .map([](const ApiResponse &response) {
            return Withdrawn::fromJson(response.meta().value("withdrawn").toObject());
        });
}

Reply<Done> MembersApi::reactivate(MembershipId id) const
{
    return m_client.run(reactivationOf(id));
}

Reply<Done> MembersApi::end(MembershipId id) const
{
    return change(ApiRequest::post("/memberships/%1/termination", id));
}

Reply<Done> MembersApi::leave() const
{
    return m_client.run(ApiRequest::post("/membership/termination"));
}

Reply<Done> MembersApi::promote(MembershipId id) const
{
    return change(ApiRequest::post("/memberships/%1/promotion", id));
}

Reply<Done> MembersApi::handOver(MembershipId id) const
{
    return change(ApiRequest::post("/memberships/%1/ownership-transfer", id));
}

Reply<Done> MembersApi::assignRole(MembershipId id, const Offer &offer) const
{
    return change(ApiRequest::post("/memberships/%1/role-assignments", id).json(offer.toJson()));
}

Reply<Done> MembersApi::addPlace(RoleAssignmentId id, const Scope &scope) const
{
    return change(ApiRequest::post("/role-assignments/%1/scopes", id).json({{"scope", scope.toJson()}}));
}

Reply<Done> MembersApi::revokeRole(RoleAssignmentId id) const
{
    return m_client.run(removal(id, {}));
}

Reply<Done> MembersApi::setLastDay(RoleAssignmentId id, QDate endsOn) const
{
    const QJsonValue day = endsOn.isValid() ? endsOn.toString(Qt::ISODate) : QJsonValue();
    return change(ApiRequest::patch("/role-assignments/%1", id).json({{"endsOn", day}}));
}

ApiRequest MembersApi::removal(RoleAssignmentId id, AccessScopeId place)
{
    ApiRequest request = place.isNull() ? ApiRequest::remove("/role-assignments/%1", id)
                                        : ApiRequest::remove("/role-assignments/%1/scopes/%2", id, place);
    return request.changes(Topic::Team);
}

ApiRequest MembersApi::scopeChange(RoleAssignmentId id, AccessScopeId place, const Scope &scope)
{
    QJsonObject body{{"scope", scope.toJson()}};
    if (!place.isNull())
        body.insert("accessScopeId", place.toJson());
    return ApiRequest::patch("/role-assignments/%1/scope", id).json(body).changes(Topic::Team);
}

Reply<Done> MembersApi::change(ApiRequest request) const
{
    return m_client.run(request.changes(Topic::Team));
}

} // namespace orgdesk
