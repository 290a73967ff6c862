#include "api/server/demo/DemoModule.h"

#include "api/server/account/credentials/Accounts.h"
#include "api/server/plumbing/process/Log.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QDir>
#include <QFile>

namespace orgdesk::server {

namespace {

constexpr Option DemoMembers{"members", "N", "For demo: exactly this many members, the owner included."};
constexpr Option DemoOutlets{"outlets", "N", "For demo: exactly this many outlets."};
constexpr int UsualMembers = 64;
constexpr int UsualOutlets = 48;

void runDemoScripts(Connection &connection)
{
    for (const QFileInfo &entry : QDir(":/server/demo").entryInfoList({"*.sql"}, QDir::Files, QDir::Name)) {
        QFile script(entry.filePath());
        if (!script.open(QIODevice::ReadOnly))
            throw StartupError("Cannot read " + entry.filePath());
        connection.runScript(script.readAll());
    }
}

int createDemo(const Services &services, const QStringList &)
{
    const Settings &settings = services.settings;
    const int members =
        settings.isSet(DemoMembers) ? settings.integer(DemoMembers, 1, 1'000'000) : UsualMembers;
    const int outlets =
        settings.isSet(DemoOutlets) ? settings.integer(DemoOutlets, 1, 1'000'000) : UsualOutlets;
    const bool isSized = settings.isSet(DemoMembers) || settings.isSet(DemoOutlets);

    const auto organization = OrganizationId::random();
    const QString code = "demo-" + organization.toString().left(6);
    const Identifier identifier = Identifier::stored("owner@" + code + ".example");
    const QString password = QString::fromLatin1(randomBytes(12).toHex());

    Connection connection(services.database(DatabaseRole::Owner));
    Transaction tx(connection);
    tx.enqueue("SET LOCAL statement_timeout = 0");
    tx.enqueue("SET LOCAL lock_timeout = 0");
    const IdentityId owner = createAccount(tx, {identifier, hashPassword(password), "Robin Example"});
    tx.query(R"(CREATE TEMPORARY TABLE demo ON COMMIT DROP AS
                SELECT $1::uuid AS organization_id, $2::text AS code, $3::uuid AS owner_id, $4::integer AS members,
                       $5::integer AS outlets, $6::boolean AS is_sized, reference.now() AS now)",
             {organization, code, owner, members, outlets, isSized});
    runDemoScripts(connection);
    tx.commit();

    const QJsonObject answer{{"identifier", identifier.value()},
                             {"password", password},
                             {"organizationId", organization.toJson()}};
    printLine(QString::fromUtf8(Json(answer).bytes()));
    return 0;
}

} // namespace

Module demoModule()
{
    return {
        .options = {DemoMembers, DemoOutlets},
        .commands = {{"demo", "", "Create an invented chain, and print how to sign in to it.", createDemo}}};
}

} // namespace orgdesk::server
