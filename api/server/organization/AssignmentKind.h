// The two things that an outlet is assigned to over time: a legal entity and a business unit.
#pragma once

#include "api/server/organization/ElementKind.h"

#include <array>

namespace orgdesk::server {

struct AssignmentKind
{
    const ElementKind &(*target)();
    const char *path;
    const char *assigned;
    const char *cancelled;
};

inline constexpr std::array AssignmentKinds{
    AssignmentKind{legalEntityKind, "/legal-entity-assignments", "organization.outlet.legal_entity_assigned",
                   "organization.outlet.legal_entity_assignment_cancelled"},
    AssignmentKind{businessUnitKind, "/business-unit-assignments",
                   "organization.outlet.business_unit_assigned",
                   "organization.outlet.business_unit_assignment_cancelled"}};

} // namespace orgdesk::server
