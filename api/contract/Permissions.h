// The permission codes that Orgdesk itself checks.
#pragma once

namespace orgdesk::permissions {

inline constexpr auto AccountManage = "organization.account.manage";
inline constexpr auto TeamManage = "identity.team.manage";

} // namespace orgdesk::permissions
