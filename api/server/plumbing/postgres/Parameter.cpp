#include "api/server/plumbing/postgres/Parameter.h"

#include <QLocale>

#include <stdexcept>

namespace orgdesk::server {

Parameter::Parameter(const QString &text) : m_text(text.toUtf8())
{
    // libpq would cut the value there without a word.
    if (m_text->contains('\0'))
        throw std::invalid_argument("a text parameter holds NUL");
}

Parameter::Parameter(const char *text)
{
    if (text)
        m_text = text;
}

Parameter::Parameter(bool value) : m_text(value ? "t" : "f") {}

Parameter::Parameter(double value) : m_text(QByteArray::number(value, 'g', QLocale::FloatingPointShortest)) {}

// Qt::ISODate would write nothing for the day after 9999-12-31.
Parameter::Parameter(QDate date)
{
    if (date.isValid())
        m_text = date.toString(u"yyyy-MM-dd").toLatin1();
}

Parameter::Parameter(const QDateTime &time)
{
    if (time.isValid())
        m_text = time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss.zzz'Z'").toLatin1();
}

Parameter::Parameter(const QByteArray &bytes) : m_text("\\x" + bytes.toHex()) {}

Parameter::Parameter(const QStringList &array)
{
    QStringList quoted;
    for (QString element : array)
        quoted.append('"' + element.replace('\\', "\\\\").replace('"', "\\\"") + '"');
    *this = Parameter('{' + quoted.join(',') + '}');
}

Parameter::Parameter(const Json &json) : m_text(json.bytes()) {}

} // namespace orgdesk::server
