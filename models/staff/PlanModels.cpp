#include "models/staff/PlanModels.h"

#include "api/client/staff/PlansApi.h"
#include "models/rows/Formats.h"
#include "models/rows/ReferenceChoices.h"
#include "models/staff/SupportSession.h"
#include "models/staff/SupportWords.h"

#include <limits>

namespace orgdesk {

PlanVersionsModel::PlanVersionsModel(SupportSession &session, QObject *parent)
    : ListModel({{tr("Plan"), 220},
                 Column::ofStatus(tr("Status"), 120),
                 {tr("Seats"), 100},
                 {tr("Offered"), 260},
                 {tr("Organizations"), 130}},
                parent),
      m_session(session)
{
    session.watch(this, [this] { refresh(); });
}

QString PlanVersionsModel::nameOf(const PlanVersion &version)
{
    return tr("%1, version %2").arg(version.planName, QString::number(version.number));
}

QString PlanVersionsModel::offerOf(const PlanVersion &version)
{
    QStringList parts;
    if (version.publicMarkets > 0)
        parts << tr("To anyone in %n market(s)", nullptr, version.publicMarkets);
    if (version.staffMarkets > 0)
        parts << tr("To staff in %n market(s)", nullptr, version.staffMarkets);
    return parts.isEmpty() ? tr("Nowhere") : parts.join(" · ");
}

Reply<QList<PlanVersion>> PlanVersionsModel::fetchAll()
{
    return PlansApi(m_session.client()).versions();
}

Cell PlanVersionsModel::cell(const PlanVersion &version, int column) const
{
    switch (column) {
    case 0:
        return {
            .text = version.planName, .subtitle = tr("Version %1").arg(version.number), .icon = Icon::Plan};
    case 1:
        return SupportWords::status(version.status);
    case 2: {
        const LimitValue seats = version.limits.value(QLatin1String(SeatLimitCode));
        return {.text = SupportWords::limit(seats),
                .sortValue = seats.value_or(std::numeric_limits<int>::max())};
    }
    case 3:
        return {.text = offerOf(version), .muted = version.publicMarkets + version.staffMarkets == 0};
    default:
        return {.text = formats::number(version.organizations), .sortValue = version.organizations};
    }
}

MarketsModel::MarketsModel(SupportSession &session, QObject *parent)
    : ListModel({{tr("Country"), 280}, Column::ofStatus(tr("Status"), 120), {tr("Plans on offer"), 320}},
                parent),
      m_session(session)
{
    session.watch(this, [this] { refresh(); });
}

Reply<QList<Market>> MarketsModel::fetchAll()
{
    return PlansApi(m_session.client()).markets();
}

Cell MarketsModel::cell(const Market &market, int column) const
{
    if (column == 0)
        return {reference::countryName(market.countryCode)};
    if (column == 1)
        return market.isOpen ? Cell{.text = tr("Open"), .chip = Tone::Success}
                             : Cell{.text = tr("Closed"), .chip = Tone::Neutral};
    return market.planNames.isEmpty() ? Cell{.text = tr("None"), .muted = true}
                                      : Cell{formats::list(market.planNames)};
}

CatalogModel::CatalogModel(SupportSession &session, QObject *parent)
    : ListModel({{tr("Name"), 360}, {tr("Kind"), 160}, Column::ofStatus(tr("Status"), 140)}, parent),
      m_session(session)
{
    session.watch(this, [this] { refresh(); });
}

QString CatalogModel::nameOf(CatalogCode::Kind kind)
{
    return QStringList{tr("Permission"), tr("Capability"), tr("Limit")}.at(int(kind));
}

Reply<QList<CatalogCode>> CatalogModel::fetchAll()
{
    return PlansApi(m_session.client()).catalog();
}

Cell CatalogModel::cell(const CatalogCode &code, int column) const
{
    if (column == 0)
        return {SupportWords::catalogName(code.code, code.name), code.code};
    if (column == 1)
        return {nameOf(code.kind), code.isDelegable ? QString() : tr("Owners only")};
    return code.isDeprecated ? Cell{.text = tr("Deprecated"), .chip = Tone::Neutral}
                             : Cell{.text = tr("In use"), .chip = Tone::Success};
}

} // namespace orgdesk
