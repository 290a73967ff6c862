#include "api/client/staff/PlansApi.h"

#include <QJsonArray>

namespace orgdesk {
namespace {

PlanVersionId draftIdOf(const ApiResponse &response)
{
    return PlanVersionId::fromJson(response.data().value("planVersionId"));
}

} // namespace

Reply<QList<PlanVersion>> PlansApi::versions() const
{
    return m_client.send(ApiRequest::get("/platform-admin/plans")).map([](const ApiResponse &response) {
        QList<PlanVersion> versions;
        for (const QJsonValue &plan : response.items())
            versions += PlanVersion::ofPlan(plan.toObject());
        return versions;
    });
}

Reply<PlanVersionId> PlansApi::create(const QString &code, const QString &name,
                                      const Justification &why) const
{
    return m_client
        .send(why.applyTo(ApiRequest::post("/platform-admin/plans"), {{"code", code}, {"name", name}}))
        .map(draftIdOf);
}

Reply<PlanVersionId> PlansApi::draft(PlanId id, const Justification &why) const
{
    return m_client.send(why.applyTo(ApiRequest::post("/platform-admin/plans/%1/versions", id)))
        .map(draftIdOf);
}

Reply<Done> PlansApi::setCapability(PlanVersionId id, const QString &code, bool isIncluded,
                                    const Justification &why) const
{
    if (!isIncluded)
        return m_client.run(why.applyTo(
            ApiRequest::post("/platform-admin/plan-versions/%1/capabilities/%2/removals", id, code)));
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/plan-versions/%1/capabilities", id),
                                    {{"capabilityCode", code}}));
}

Reply<Done> PlansApi::setLimit(PlanVersionId id, const QString &code, LimitValue value,
                               const Justification &why) const
{
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/plan-versions/%1/limits", id),
                                    {{"limitCode", code}, {"value", limitValueToJson(value)}}));
}

Reply<Done> PlansApi::publish(PlanVersionId id, const Justification &why) const
{
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/plan-versions/%1/publication", id)));
}

Reply<Done> PlansApi::retire(PlanVersionId id, const Justification &why) const
{
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/plan-versions/%1/retirement", id)));
}

Reply<Done> PlansApi::offer(PlanVersionId id, const OfferingTerms &terms, const Justification &why) const
{
    QJsonObject fields{{"audience", terms.audience},
                       {"status", terms.isPaused ? QString("paused") : QString("active")},
                       {"availableUntil", endToJson(terms.availableUntil)}};
    if (!terms.countryCode.isEmpty())
        fields.insert("countryCodes", QJsonArray{terms.countryCode});
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/plan-versions/%1/offerings", id), fields));
}

Reply<QList<Market>> PlansApi::markets() const
{
    return m_client.list<Market>(ApiRequest::get("/platform-admin/markets"));
}

Reply<Done> PlansApi::setMarketOpen(const QString &countryCode, bool isOpen, const Justification &why) const
{
    const QString step = isOpen ? QString("opening") : QString("closure");
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/markets/%1/%2", countryCode, step)));
}

Reply<QList<CatalogCode>> PlansApi::catalog() const
{
    return m_client.send(ApiRequest::get("/platform-admin/catalog")).map([](const ApiResponse &response) {
        return CatalogCode::ofCatalog(response.data());
    });
}

Reply<Done> PlansApi::declare(const CatalogCode &code, const Justification &why) const
{
    QJsonObject fields{{"code", code.code}, {"name", code.name}};
    if (code.kind == CatalogCode::Kind::Permission)
        fields.insert("delegable", code.isDelegable);
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/%1", CatalogCode::collectionOf(code.kind)), fields));
}

Reply<Done> PlansApi::deprecate(const CatalogCode &code, const Justification &why) const
{
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/%1/%2/deprecation",
                                                     CatalogCode::collectionOf(code.kind), code.code)));
}

} // namespace orgdesk
