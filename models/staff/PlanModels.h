// The support console's lists of plan versions, markets and codes.
#pragma once

#include "api/contract/staff/Plans.h"
#include "models/rows/ListModel.h"

#include <QCoreApplication>

namespace orgdesk {

class SupportSession;

class PlanVersionsModel : public ListModel<PlanVersion>
{
    Q_DECLARE_TR_FUNCTIONS(PlanVersionsModel)

public:
    PlanVersionsModel(SupportSession &session, QObject *parent);

    // "Pionero, version 2"
    static QString nameOf(const PlanVersion &version);
    static QString offerOf(const PlanVersion &version);

protected:
    Reply<QList<PlanVersion>> fetchAll() override;
    QString key(const PlanVersion &version) const override { return version.id.toString(); }
    Cell cell(const PlanVersion &version, int column) const override;

private:
    SupportSession &m_session;
};

class MarketsModel : public ListModel<Market>
{
    Q_DECLARE_TR_FUNCTIONS(MarketsModel)

public:
    MarketsModel(SupportSession &session, QObject *parent);

protected:
    Reply<QList<Market>> fetchAll() override;
    QString key(const Market &market) const override { return market.countryCode; }
    Cell cell(const Market &market, int column) const override;

private:
    SupportSession &m_session;
};

class CatalogModel : public ListModel<CatalogCode>
{
    Q_DECLARE_TR_FUNCTIONS(CatalogModel)

public:
    CatalogModel(SupportSession &session, QObject *parent);

    static QString nameOf(CatalogCode::Kind kind);

protected:
    Reply<QList<CatalogCode>> fetchAll() override;
    QString key(const CatalogCode &code) const override
    {
        return CatalogCode::collectionOf(code.kind) + '/' + code.code;
    }
    Cell cell(const CatalogCode &code, int column) const override;

private:
    SupportSession &m_session;
};

} // namespace orgdesk
