// The two things that an outlet is assigned to over time: a legal entity and a business unit.
#pragma once

#include "api/contract/actions/OrganizationActions.h"
#include "api/server/organization/ElementKind.h"

#include <array>

namespace orgdesk::server {

struct AssignmentKind
{
    const ElementKind &(*target)();
    const char *path;
    const AuditAction &assigned;
    const AuditAction &cancelled;
};

inline constexpr std::array AssignmentKinds{
    AssignmentKind{legalEntityKind, "/legal-entity-assignments", actions::OutletLegalEntityAssigned,
                   actions::OutletLegalEntityAssignmentCancelled},
    AssignmentKind{businessUnitKind, "/business-unit-assignments", actions::OutletBusinessUnitAssigned,
                   actions::OutletBusinessUnitAssignmentCancelled}};

} // namespace orgdesk::server
