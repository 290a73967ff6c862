// The end of the local server's log, for someone who wants to know why it does not start.
#pragma once

namespace orgdesk {

class Banner;
struct Failure;

// If the failure has a log, the banner's action opens it in the dialog "serverLog".
void offerServerLog(Banner &banner, const Failure &failure);

} // namespace orgdesk
