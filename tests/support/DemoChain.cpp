#include "tests/support/DemoChain.h"

#include <QJsonDocument>

namespace orgdesk::test {

DemoChain::DemoChain(TestServer &server, const QStringList &flags) : owner(server)
{
    const QJsonDocument made = QJsonDocument::fromJson(server.command(QStringList{"demo"} + flags).toUtf8());
    password = made["password"].toString();
    owner.identifier = made["identifier"].toString();
    owner.accessToken =
        owner
            .post("/sessions",
                  {{"identifierType", "email"}, {"identifier", owner.identifier}, {"password", password}})
            .expect(201)
            .text("accessToken");
    owner.organizationId = made["organizationId"].toString();
    owner.membershipId = owner.get("/session/context")
                             .expect(200)
                             .data()
                             .value("organizationContext")["membershipId"]
                             .toString();
}

void DemoChain::elevateOwner() const
{
    owner.post("/session/elevations", {{"password", password}}).expect(201);
}

} // namespace orgdesk::test
