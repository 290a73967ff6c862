#include "api/contract/actions/IntegrationActions.h"
#include "api/contract/problems/EventProblems.h"
#include "api/server/audit/AuditRecord.h"
#include "api/server/integrations/IntegrationsModule.h"
#include "api/server/plumbing/limits/PostgresCounters.h"
#include "api/server/plumbing/security/Secrets.h"

namespace orgdesk::server {
namespace {

constexpr std::chrono::seconds KeyTokenLifetime(5 * 60);
constexpr Limit WrongKeysFromAnAddress{20, std::chrono::minutes(10)};
constexpr auto ApiKeyKind = "identity.api_key";

const QByteArray ApiKeyJson = R"(json_build_object(
    'apiKeyId', k.id, 'name', k.name, 'endsIn', k.ends_in, 'permissionCodes', k.permission_codes,
    'createdAt', k.created_at, 'lastUsedAt', k.last_used_at, 'revokedAt', k.revoked_at))";

Response listApiKeys(TenantTransaction &tx, const Request &)
{
    return Response::ok(tx.lastQuery("SELECT coalesce(json_agg(" + ApiKeyJson
                                     + " ORDER BY k.created_at), '[]') "
                                       "FROM identity.api_keys k WHERE k.revoked_at IS NULL")
                            .one()
                            .json());
}

Response createApiKey(TenantTransaction &tx, const Request &request)
{
    const Fields body = request.body({"name", "permissionCodes"});
    const QString name = body["name"].text();
    QStringList permissionCodes;
    for (const Field &code : body["permissionCodes"].list(0, 100))
        permissionCodes.append(code.text());
    permissionCodes.removeDuplicates();

    // The prefix lets a secret scanner recognize a key that has leaked.
    const QString secret = "odk_" + randomToken();
    const Row created =
        tx.query(
              "INSERT INTO identity.api_keys AS k (organization_id, name, secret_hash, ends_in, permission_codes) "
              "VALUES ($1, $2, $3, $4, $5) RETURNING k.id, "
                  + ApiKeyJson,
              {tx.organizationId(), name, sha256(secret.toLatin1()), secret.right(4), permissionCodes})
            .one();
    recordAudit(tx, {.action = actions::ApiKeyCreated,
                     .targetKind = QString::fromLatin1(ApiKeyKind),
                     .targetId = created.id<ApiKeyId>().uuid(),
                     .changes = {{.attribute = "api_key.name", .after = name},
                                 {.attribute = "api_key.permission_codes",
                                  .after = QJsonArray::fromStringList(permissionCodes)}}});

    QJsonObject shownOnce = created.json(1).toObject();
    shownOnce.insert("apiKey", secret);
    return Response::created(shownOnce);
}

Response revokeApiKey(TenantTransaction &tx, const Request &request)
{
    const auto id = request.pathId<ApiKeyId>("apiKeyId");
    const auto revoked = tx.query("UPDATE identity.api_keys SET revoked_at = reference.now() "
                                  "WHERE id = $1 AND revoked_at IS NULL RETURNING name",
                                  {id})
                             .first();
    if (revoked) {
        recordAudit(tx, {.action = actions::ApiKeyRevoked,
                         .targetKind = QString::fromLatin1(ApiKeyKind),
                         .targetId = id.uuid(),
                         .changes = {{.attribute = "api_key.name", .before = revoked->text()}}});
    }
    const auto key =
        tx.query("SELECT " + ApiKeyJson + " FROM identity.api_keys k WHERE k.id = $1", {id}).first();
    if (!key)
        throw Problem(problems::ApiKeyNotFound);
    return Response::ok(key->json());
}

Response exchangeApiKey(const Services &services, Transaction &tx, const Request &request)
{
    const QString secret = request.body({"apiKey"})["apiKey"].text();
    const auto key = tx.query("SELECT * FROM identity.use_api_key($1)", {sha256(secret.toUtf8())}).first();
    if (!key) {
        PostgresCounters(tx).enforce(CounterKey::ofAddress("wrong-api-keys", request.address),
                                     WrongKeysFromAnAddress);
        throw Problem(problems::ApiKeyRefused);
    }
    if (!key->boolean("organization_is_active"))
        throw Problem(problems::TenantContextRejected);

    const QDateTime now = key->instant("used_at");
    const auto organization = key->id<OrganizationId>("organization_id");
    const QString token = services.tokens.issue({.tenantId = organization,
                                                 .apiKeyId = key->id<ApiKeyId>("key_id"),
                                                 .issuedAt = now,
                                                 .expiresAt = now.addSecs(KeyTokenLifetime.count())});
    return Response::created(QJsonObject{{"accessToken", token},
                                         {"expiresIn", qint64(KeyTokenLifetime.count())},
                                         {"organizationId", organization.toString()}});
}

} // namespace

void addApiKeyRoutes(RouteTable &routes, const Services &services)
{
    routes.addTenant({.method = "GET", .path = "/api-keys", .permission = permissions::AccountManage},
                     listApiKeys);
    // Elevated, because a key outlives the session, or the support visit, that made it.
    routes.addTenant({.method = "POST",
                      .path = "/api-keys",
                      .permission = permissions::AccountManage,
                      .denial = {actions::ApiKeyCreated},
                      .elevated = true},
                     createApiKey);
    routes.addTenant({.method = "POST",
                      .path = "/api-keys/{apiKeyId}/revocation",
                      .permission = permissions::AccountManage,
                      .denial = {actions::ApiKeyRevoked, ApiKeyKind, "apiKeyId"}},
                     revokeApiKey);
    routes.addPublic({.method = "POST", .path = "/api-key-tokens"},
                     std::bind_front(exchangeApiKey, std::cref(services)));
}

} // namespace orgdesk::server
