// The lists of the app as files. Each takes the filters of its list, and needs the same permission.
#pragma once

namespace orgdesk::server {

class RouteTable;

void addExportRoutes(RouteTable &routes);

} // namespace orgdesk::server
