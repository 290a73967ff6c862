// What the server demands of a password, so that a form can say so before it asks.
#pragma once

namespace orgdesk::credentials {

inline constexpr int MinPasswordLength = 10;
inline constexpr int MaxPasswordLength = 200;

} // namespace orgdesk::credentials
