#include "api/server/organization/ElementKind.h"

namespace orgdesk::server {
namespace {

constexpr qsizetype MaxCodeLength = 50;
constexpr qsizetype MaxAddressLength = 500;

template <qsizetype MaxLength = MaxNameLength>
QJsonValue requiredText(const Field &field)
{
    return field.text(MaxLength);
}

template <qsizetype MaxLength = MaxNameLength>
QJsonValue optionalText(const Field &field)
{
    const std::optional<QString> text = field.optionalText(MaxLength);
    return text ? QJsonValue(*text) : QJsonValue();
}

template <int Bound>
QJsonValue optionalDegrees(const Field &field)
{
    return field.hasValue() ? QJsonValue(field.number(-Bound, Bound)) : QJsonValue();
}

QJsonValue requiredId(const Field &field)
{
    return field.id<AnyId>().toString();
}

QJsonValue optionalId(const Field &field)
{
    return field.hasValue() ? requiredId(field) : QJsonValue();
}

QJsonValue countryCode(const Field &field)
{
    static const QRegularExpression form("^[A-Z]{2}$");
    return field.matching(form,
                          QT_TRANSLATE_NOOP("Problem", "Use the country's two capital letters, such as CO."));
}

QJsonValue businessUnitCode(const Field &field)
{
    static const QRegularExpression form("^[A-Za-z0-9][A-Za-z0-9._-]{0,79}$");
    return field.matching(form,
                          QT_TRANSLATE_NOOP("Problem", "Use up to 80 letters, digits, dots, hyphens and "
                                                       "underscores, starting with a letter or a digit."));
}

QJsonValue channelKind(const Field &field)
{
    return field.oneOf(
        {"pos", "storefront", "kiosk", "marketplace", "api", "phone", "manual", "import", "other"});
}

const Attribute CodeAttribute{"code", "code", requiredText<MaxCodeLength>, false};
const Attribute NameAttribute{"name", "name", requiredText<>};

} // namespace

QByteArray ElementKind::jsonMembers(const QByteArray &alias) const
{
    QByteArray members = QByteArray("'") + idField + "', " + alias + ".id";
    for (const Attribute &attribute : attributes)
        members += QByteArray(", '") + attribute.field.toLatin1() + "', " + alias + '.' + attribute.column;
    return members + ", 'status', " + alias + ".status" + moreJson;
}

AuditRecord ElementKind::record(const char *action, AnyId id, const QList<AuditChange> &changes) const
{
    return {QString::fromLatin1(action), QString::fromLatin1(auditKind), id.uuid(), changes};
}

QString ElementKind::auditAttribute(const QByteArray &column) const
{
    return QString::fromLatin1(QByteArray(auditKind) + '.' + column);
}

Route ElementKind::command(const QByteArray &suffix, const char *action) const
{
    return structureCommand("POST", elementPath() + suffix, {action, auditKind, idField});
}

const ElementKind &legalEntityKind()
{
    static const ElementKind kind{
        .name = "legal_entity",
        .table = "organization.legal_entities",
        .path = "/legal-entities",
        .idField = "legalEntityId",
        .auditKind = "organization.legal_entity",
        .registered = "organization.legal_entity.registered",
        .updated = "organization.legal_entity.updated",
        .deactivated = "organization.legal_entity.deactivated",
        .reactivated = "organization.legal_entity.reactivated",
        .attributes = {CodeAttribute,
                       {"legalName", "legal_name", requiredText<>},
                       {"tradeName", "trade_name", optionalText<>},
                       {"incorporationCountry", "incorporation_country", countryCode, false}},
        .outletColumn = "legal_entity_id"};
    return kind;
}

const ElementKind &businessUnitKind()
{
    static const ElementKind kind{
        .name = "business_unit",
        .table = "organization.business_units",
        .path = "/business-units",
        .idField = "businessUnitId",
        .auditKind = "organization.business_unit",
        .registered = "organization.business_unit.registered",
        .updated = "organization.business_unit.updated",
        .deactivated = "organization.business_unit.deactivated",
        .reactivated = "organization.business_unit.reactivated",
        .attributes = {{"code", "code", businessUnitCode, false}, NameAttribute},
        .outletColumn = "business_unit_id",
        .moreJson =
            R"(, 'verticalCodes', ARRAY(SELECT v.vertical_code FROM organization.business_unit_verticals v
                                                WHERE v.business_unit_id = e.id AND v.status = 'active' ORDER BY 1))"};
    return kind;
}

const ElementKind &brandKind()
{
    static const ElementKind kind{.name = "brand",
                                  .table = "organization.brands",
                                  .path = "/brands",
                                  .idField = "brandId",
                                  .auditKind = "organization.brand",
                                  .registered = "organization.brand.registered",
                                  .updated = "organization.brand.updated",
                                  .deactivated = "organization.brand.deactivated",
                                  .reactivated = "organization.brand.reactivated",
                                  .attributes = {CodeAttribute, NameAttribute},
                                  .outletColumn = "brand_id"};
    return kind;
}

const ElementKind &siteKind()
{
    static const ElementKind kind{.name = "site",
                                  .table = "organization.sites",
                                  .path = "/sites",
                                  .idField = "siteId",
                                  .auditKind = "organization.site",
                                  .registered = "organization.site.registered",
                                  .updated = "organization.site.updated",
                                  .deactivated = "organization.site.deactivated",
                                  .reactivated = "organization.site.reactivated",
                                  .attributes = {CodeAttribute,
                                                 NameAttribute,
                                                 {"countryCode", "country_code", countryCode},
                                                 {"timezone", "timezone", requiredText<>},
                                                 {"address", "address", optionalText<MaxAddressLength>},
                                                 {"city", "city", optionalText<>},
                                                 {"region", "region", optionalText<>},
                                                 {"postalCode", "postal_code", optionalText<MaxCodeLength>},
                                                 {"latitude", "latitude", optionalDegrees<90>},
                                                 {"longitude", "longitude", optionalDegrees<180>}},
                                  .outletColumn = "site_id"};
    return kind;
}

const ElementKind &salesChannelKind()
{
    static const ElementKind kind{
        .name = "sales_channel",
        .table = "organization.sales_channels",
        .path = "/sales-channels",
        .idField = "salesChannelId",
        .auditKind = "organization.sales_channel",
        .registered = "organization.sales_channel.registered",
        .updated = "organization.sales_channel.updated",
        .deactivated = "organization.sales_channel.deactivated",
        .reactivated = "organization.sales_channel.reactivated",
        .attributes = {CodeAttribute, NameAttribute, {"channelKind", "channel_kind", channelKind, false}}};
    return kind;
}

const ElementKind &outletKind()
{
    static const ElementKind kind{.name = "outlet",
                                  .table = "organization.outlets",
                                  .path = "/outlets",
                                  .idField = "outletId",
                                  .auditKind = "organization.outlet",
                                  .registered = "organization.outlet.opened",
                                  .updated = "organization.outlet.updated",
                                  .deactivated = "organization.outlet.deactivated",
                                  .reactivated = "organization.outlet.reactivated",
                                  .attributes = {CodeAttribute,
                                                 NameAttribute,
                                                 {"brandId", "brand_id", requiredId, false},
                                                 {"siteId", "site_id", requiredId, false},
                                                 {"parentOutletId", "parent_outlet_id", optionalId, false}}};
    return kind;
}

Route structureRead(const QByteArray &path)
{
    return {.method = "GET", .path = path, .permission = permissions::AccountManage};
}

Route structureCommand(const QByteArray &method, const QByteArray &path, Denial denial)
{
    return {.method = method,
            .path = path,
            .permission = permissions::AccountManage,
            .denial = denial,
            .takesDryRun = true};
}

} // namespace orgdesk::server
