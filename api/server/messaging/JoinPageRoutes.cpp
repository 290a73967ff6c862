#include "api/server/messaging/MessagingModule.h"

#include <QFile>

namespace orgdesk::server {
namespace {

constexpr auto JoinPagePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

Response joinPageFile(const QString &name)
{
    static const QHash<QString, QByteArray> types{
        {"join.html", "text/html; charset=utf-8"},      {"join.css", "text/css; charset=utf-8"},
        {"join.js", "text/javascript; charset=utf-8"},  {"api.js", "text/javascript; charset=utf-8"},
        {"texts.js", "text/javascript; charset=utf-8"}, {"icon.svg", "image/svg+xml"}};
    QFile file(":/server/messaging/join/" + name);
    if (!types.contains(name) || !file.open(QIODevice::ReadOnly))
        throw Problem(problems::RouteNotFound);
    return Response::content(types[name], file.readAll())
        .withHeader("Content-Security-Policy", JoinPagePolicy)
        .withHeader("Referrer-Policy", "no-referrer");
}

} // namespace

void addJoinPageRoutes(RouteTable &routes)
{
    routes.addPublic({.method = "GET", .path = "/join", .isPage = true},
                     [](Transaction &, const Request &) { return joinPageFile("join.html"); });
    routes.addPublic(
        {.method = "GET", .path = "/join/{file}", .isPage = true},
        [](Transaction &, const Request &request) { return joinPageFile(request.pathValues["file"]); });
}

} // namespace orgdesk::server
