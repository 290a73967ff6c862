// Audit records as sentences, newest first.
#pragma once

#include "api/contract/audit/AuditRecord.h"
#include "models/rows/PagedModel.h"

#include <QCoreApplication>

namespace orgdesk {

using AuditSource = std::function<Reply<Page<AuditRecord>>(const PageQuery &)>;

class AuditModel : public PagedModel<AuditRecord>
{
    Q_DECLARE_TR_FUNCTIONS(AuditModel)

public:
    enum class Reach { OneOrganization, Platform };

    AuditModel(AuditSource source, Reach reach, QObject *parent);

    // The filters `from` and `to` hold days of this computer's calendar. The server takes their instants.
    static Filters withInstants(Filters filters);

protected:
    Reply<Page<AuditRecord>> fetch(const PageQuery &query) override;
    QString key(const AuditRecord &record) const override { return record.id.toString(); }
    Cell cell(const AuditRecord &record, int column) const override;

private:
    static QList<Column> columnsFor(Reach reach);

    AuditSource m_source;
};

} // namespace orgdesk
