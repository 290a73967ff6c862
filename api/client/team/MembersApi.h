// The members of an organization and the roles that they hold.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/Reply.h"
#include "api/client/Reversal.h"
#include "api/contract/team/Member.h"
#include "api/contract/team/Offer.h"
#include "api/contract/team/Withdrawn.h"

namespace orgdesk {

class ApiClient;

class MembersApi
{
public:
    explicit MembersApi(ApiClient &client) : m_client(client) {}

    Reply<Page<Member>> list(const PageQuery &query) const;
    // How many members list() has for these filters, with the search as "q".
    Reply<int> count(const Filters &filters) const;
    Reply<Member> own() const;

    Reply<Reversal> suspend(MembershipId id) const;
    // What suspending the member, or ending the membership, would take with it.
    Reply<Withdrawn> previewRemoval(MembershipId id) const;

    Reply<Done> reactivate(MembershipId id) const;
    Reply<Done> end(MembershipId id) const;
    Reply<Done> leave() const;
    Reply<Done> promote(MembershipId id) const;
    Reply<Done> handOver(MembershipId id) const;

    Reply<Done> assignRole(MembershipId id, const Offer &offer) const;
    Reply<Done> addPlace(RoleAssignmentId id, const Scope &scope) const;
    Reply<Done> revokeRole(RoleAssignmentId id) const;
    // An invalid date makes the role permanent.
    Reply<Done> setLastDay(RoleAssignmentId id, QDate endsOn) const;

    // Unsent, so that their effect can be previewed. A null `place` stands for all of the role's.
    static ApiRequest removal(RoleAssignmentId id, AccessScopeId place);
    static ApiRequest scopeChange(RoleAssignmentId id, AccessScopeId place, const Scope &scope);

private:
    Reply<Done> change(ApiRequest request) const;

    ApiClient &m_client;
};

} // namespace orgdesk
