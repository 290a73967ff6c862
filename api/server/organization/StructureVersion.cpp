#include "api/server/organization/StructureVersion.h"

#include "api/contract/problems/OrganizationProblems.h"

#include <QCryptographicHash>

#include <algorithm>

namespace orgdesk::server {
namespace {

QByteArrayList tagsIn(const QByteArray &header)
{
    QByteArrayList tags = header.split(',');
    for (QByteArray &tag : tags)
        tag = tag.trimmed();
    return tags;
}

// Empty admits any version. A weak tag, or one of another organization, names none.
std::optional<QStringList> versionsNamedBy(const Request &request, OrganizationId organizationId)
{
    static const QRegularExpression form(
        R"re(^"([0-9a-f-]{36}):([1-9]\d{0,17}):(?:profile|(?:element|structure-active|structure-all)(?::[^"]*)?)"$)re");

    const QByteArray header = request.header("If-Match");
    if (!request.headers.contains("if-match") || header.trimmed() == "*")
        return std::nullopt;

    QStringList versions;
    for (const QByteArray &tag : tagsIn(header)) {
        const QRegularExpressionMatch match = form.match(QString::fromLatin1(tag));
        if (match.captured(1) == organizationId.toString())
            versions.append(match.captured(2));
    }
    return versions;
}

} // namespace

void admitStructureWrite(TenantTransaction &tx, const Request &request)
{
    tx.enqueue("SELECT organization.admit_structure_write($1)",
               {versionsNamedBy(request, tx.organizationId())});
}

Response withStructureTag(const Response &response, const TenantTransaction &tx, const Request &request,
                          qint64 version, const QByteArray &representation)
{
    const QByteArray tag = '"' + tx.organizationId().toString().toLatin1() + ':' + QByteArray::number(version)
                           + ':' + representation + '"';
    const bool unchanged =
        std::ranges::any_of(tagsIn(request.header("If-None-Match")), [&tag](const QByteArray &known) {
            return known == tag || known == "W/" + tag || known == "*";
        });
    return (unchanged ? Response::empty(304) : response)
        .withHeader("ETag", tag)
        .withHeader("Cache-Control", "private, no-cache");
}

Response readTagged(TenantTransaction &tx, const Request &request, const QByteArray &item,
                    const QByteArray &from, Parameters parameters)
{
    const std::optional<Row> row =
        tx.lastQuery("SELECT " + item + " AS item, " + SelectStructureVersion + " AS version FROM " + from,
                     std::move(parameters))
            .first();
    if (!row)
        throw Problem(problems::StructureNotFound);

    const Json json = row->json("item");
    const QByteArray hash = QCryptographicHash::hash(json.bytes(), QCryptographicHash::Sha256).toHex();
    return withStructureTag(Response::ok(json), tx, request, row->integer("version"), "element:" + hash);
}

} // namespace orgdesk::server
