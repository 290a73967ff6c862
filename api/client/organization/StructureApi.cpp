#include "api/client/organization/StructureApi.h"

#include "api/client/ApiClient.h"

namespace orgdesk {

Reply<Page<StructureElement>> StructureApi::list(StructureKind kind, const PageQuery &query) const
{
    return m_client.send(ApiRequest::get(collectionPath(kind)).paged(query))
        .map([kind](const ApiResponse &response) {
            Page<StructureElement> page{
                {}, response.meta().value("page")["next"].toString(), response.meta()};
            for (const QJsonValue item : response.items())
                page.items.append(StructureElement::fromJson(kind, item.toObject()));
            return page;
        });
}

Reply<StructureElement> StructureApi::add(StructureKind kind, const FieldValues &values,
                                          const QStringList &verticalCodes) const
{
    QJsonObject body = structureBody(values);
    if (!verticalCodes.isEmpty())
        body.insert("verticalCodes", QJsonArray::fromStringList(verticalCodes));
    return m_client.send(ApiRequest::post(collectionPath(kind)).json(body).changes(Topic::Structure))
        .map([kind](const ApiResponse &response) {
            return StructureElement::fromJson(kind, response.data());
        });
}

ApiRequest StructureApi::statusRequest(const StructureElement &element, bool isActive)
{
    const QString change = isActive ? QStringLiteral("reactivation") : QStringLiteral("deactivation");
    return ApiRequest::post(collectionPath(element.kind) + "/%1/%2", element.id, change)
        .changes(Topic::Structure);
}

Reply<Done> StructureApi::setActive(const StructureElement &element, bool isActive) const
{
    return m_client.run(statusRequest(element, isActive));
}

Reply<Done> StructureApi::setVertical(AnyId businessUnitId, const QString &verticalCode, bool isOn) const
{
    const QString change = isOn ? QStringLiteral("activation") : QStringLiteral("deactivation");
    return m_client.run(
        ApiRequest::post("/business-units/%1/verticals/%2/%3", businessUnitId, verticalCode, change)
            .changes(Topic::Structure));
}

} // namespace orgdesk
