#include "tests/server/organization/StructureFixtures.h"

#include "tests/support/Sql.h"

#include <QUuid>

namespace orgdesk::test {
namespace {

const QDateTime &testsBegan()
{
    static const QDateTime moment = QDateTime::currentDateTimeUtc();
    return moment;
}

QString offsetOf(const QJsonValue &date)
{
    return date.isNull()
               ? QString()
               : QString::number(testsBegan().date().daysTo(QDate::fromString(date.toString(), Qt::ISODate)));
}

} // namespace

QString unknownId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString middayZone()
{
    // These zones count westward.
    return QString::asprintf("Etc/GMT%+d", testsBegan().time().hour() - 12);
}

QString day(int offset)
{
    return testsBegan().date().addDays(offset).toString(Qt::ISODate);
}

QString addMiddayOutlet(const Caller &owner, QJsonObject fields)
{
    if (!fields.contains("siteId"))
        fields.insert("siteId", addSite(owner, middayZone()));
    return addOutlet(owner, fields);
}

QString firstUnit(const Caller &owner)
{
    return owner.all("/business-units", {{"sort", "createdAt"}}).first().value("businessUnitId").toString();
}

QStringList periodsOf(const Caller &owner, const QString &path, const QHash<QString, QString> &names)
{
    QStringList periods;
    for (const QJsonValue &row : owner.get(path).expect(200).list()) {
        const QString status = row["status"].toString();
        periods.append(names.value(row["targetId"].toString()) + " [" + offsetOf(row["validFrom"]) + ','
                       + offsetOf(row["validUntil"]) + ')' + (status == "active" ? QString() : ' ' + status));
    }
    return periods;
}

QStringList auditOf(const QString &targetId)
{
    Sql sql("owner");
    QStringList records;
    for (const server::Row &row : sql.query(R"(
            SELECT replace(concat_ws(' ', action, nullif(outcome, 'success'),
                                     (SELECT string_agg(concat(c->>'attribute', ':', c->>'before', '>', c->>'after'), ' ')
                                      FROM jsonb_array_elements(changes) c)), 'organization.', '')
            FROM audit.records WHERE target_id = $1 ORDER BY position)",
                                            {targetId}))
        records.append(row.text());
    return records;
}

qint64 structureVersion(const Caller &owner)
{
    return owner.get("/organization").expect(200).headers.value("etag").split(':').value(1).toLongLong();
}

} // namespace orgdesk::test
