// The two commands that run until SIGTERM or SIGINT.
#pragma once

namespace orgdesk::server {

class Settings;

int serve(const Settings &settings);
int work(const Settings &settings);

} // namespace orgdesk::server
