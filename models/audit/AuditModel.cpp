#include "models/audit/AuditModel.h"

#include "models/audit/AuditSentence.h"
#include "models/rows/MomentCell.h"

namespace orgdesk {

AuditModel::AuditModel(AuditSource source, Reach reach, QObject *parent)
    : PagedModel(columnsFor(reach), parent), m_source(std::move(source))
{}

QList<Column> AuditModel::columnsFor(Reach reach)
{
    QList<Column> columns{
        {tr("What happened"), 540}, Column::ofDates(tr("When")), Column::ofStatus(tr("Outcome"), 140)};
    if (reach == Reach::Platform)
        columns.append({tr("Organization"), 190});
    return columns;
}

Filters AuditModel::withInstants(Filters filters)
{
    const auto convert = [&filters](const QString &name, int daysLater) {
        if (const QDate day = QDate::fromString(filters.value(name), Qt::ISODate); day.isValid())
            filters[name] = day.addDays(daysLater).startOfDay().toUTC().toString(Qt::ISODate);
    };
    convert("from", 0);
    convert("to", 1);
    return filters;
}

Reply<Page<AuditRecord>> AuditModel::fetch(const PageQuery &query)
{
    PageQuery asked = query;
    asked.filters = withInstants(query.filters);
    asked.limit = 50;
    return m_source(asked);
}

Cell AuditModel::cell(const AuditRecord &record, int column) const
{
    switch (column) {
    case 0: {
        const AuditSentence sentence(record);
        return {.text = sentence.text(), .subtitle = sentence.summary(), .icon = sentence.icon()};
    }
    case 1:
        return momentCell(record.occurredAt);
    case 2:
        return record.isDenied ? Cell{.text = tr("Refused"), .chip = Tone::Danger}
                               : Cell{.text = tr("Done"), .muted = true};
    default:
        return {.text = record.organizationName};
    }
}

} // namespace orgdesk
