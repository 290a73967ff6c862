#include "api/server/plumbing/postgres/Rows.h"

#include <libpq-fe.h>

#include <stdexcept>

#include <QStringDecoder>

namespace orgdesk::server {

int Row::indexOf(Column column) const
{
    const int index = column.name ? PQfnumber(m_result.get(), column.name) : column.index;
    if (index < 0 || index >= PQnfields(m_result.get()))
        throw std::logic_error(std::string("no such column: ") + (column.name ? column.name : "by position"));
    return index;
}

QByteArrayView Row::value(Column column) const
{
    const int index = indexOf(column);
    return {PQgetvalue(m_result.get(), m_index, index), PQgetlength(m_result.get(), m_index, index)};
}

bool Row::isNull(Column column) const
{
    return PQgetisnull(m_result.get(), m_index, indexOf(column)) != 0;
}

QString Row::text(Column column) const
{
    // A value may begin with U+FEFF, which QString::fromUtf8() would take for a file's mark.
    QStringDecoder utf8(QStringDecoder::Utf8,
                        QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return isNull(column) ? QString() : utf8(value(column));
}

qint64 Row::integer(Column column) const
{
    return value(column).toLongLong();
}

double Row::number(Column column) const
{
    return value(column).toDouble();
}

bool Row::boolean(Column column) const
{
    return value(column).startsWith('t');
}

QDate Row::date(Column column) const
{
    return QDate::fromString(text(column), Qt::ISODate);
}

QDateTime Row::instant(Column column) const
{
    return QDateTime::fromString(text(column), Qt::ISODateWithMs).toUTC();
}

QByteArray Row::bytes(Column column) const
{
    return QByteArray::fromHex(value(column).toByteArray().mid(2));
}

Json Row::json(Column column) const
{
    return Json(isNull(column) ? QByteArray("null") : value(column).toByteArray());
}

Rows::Rows(const std::shared_ptr<pg_result> &result)
    : m_affected(QByteArrayView(PQcmdTuples(result.get())).toLongLong())
{
    const int count = PQntuples(result.get());
    m_rows.reserve(size_t(count));
    for (int index = 0; index < count; ++index)
        m_rows.emplace_back(result, index);
}

} // namespace orgdesk::server
