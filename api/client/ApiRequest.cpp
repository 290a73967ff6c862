#include "api/client/ApiRequest.h"

#include <QJsonDocument>
#include <QUrl>

namespace orgdesk {

ApiRequest::ApiRequest(const QByteArray &method, QString path, const QStringList &segments) : m_method(method)
{
    // From the right, so that the escapes of one segment are never taken for the next placeholder.
    for (qsizetype index = segments.size() - 1; index >= 0; --index) {
        const qsizetype place = path.indexOf(u'%' + QString::number(index + 1));
        Q_ASSERT(place >= 0);
        path.replace(place, 2, QString::fromLatin1(QUrl::toPercentEncoding(segments[index])));
    }
    m_path = path.toUtf8();
}

ApiRequest &ApiRequest::query(const QString &name, const QString &value)
{
    if (!value.isEmpty())
        m_query.append(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    return *this;
}

ApiRequest &ApiRequest::query(const QString &name, QDate value)
{
    return query(name, value.toString(Qt::ISODate));
}

ApiRequest &ApiRequest::query(const Filters &filters)
{
    for (auto filter = filters.begin(); filter != filters.end(); ++filter)
        query(filter.key(), filter.value());
    return *this;
}

ApiRequest &ApiRequest::paged(const PageQuery &page)
{
    return query("q", page.search)
        .query("sort", page.sort)
        .query(page.filters)
        .query("limit", QString::number(page.limit))
        .query("after", page.after);
}

ApiRequest &ApiRequest::dryRun(bool isDryRun)
{
    m_isDryRun = isDryRun;
    return isDryRun ? query("dryRun", QStringLiteral("true")) : *this;
}

ApiRequest &ApiRequest::json(const QJsonObject &body)
{
    return bytes(QJsonDocument(body).toJson(QJsonDocument::Compact), "application/json");
}

ApiRequest &ApiRequest::bytes(const QByteArray &body, const QByteArray &contentType)
{
    m_body = body;
    m_headers.insert("Content-Type", contentType);
    return *this;
}

ApiRequest &ApiRequest::header(const QByteArray &name, const QString &value)
{
    if (!value.isEmpty())
        m_headers.insert(name, value.toUtf8());
    return *this;
}

ApiRequest &ApiRequest::changes(Topics topics)
{
    m_topics = topics;
    return *this;
}

ApiRequest &ApiRequest::uncached()
{
    m_isCacheable = false;
    return *this;
}

ApiRequest &ApiRequest::anonymous()
{
    m_isAnonymous = true;
    return *this;
}

ApiRequest &ApiRequest::timeout(std::chrono::seconds silence)
{
    m_timeout = silence;
    return *this;
}

QByteArray ApiRequest::target() const
{
    return m_query.isEmpty() ? m_path : m_path + '?' + m_query.join('&');
}

Topics ApiRequest::changedTopics() const
{
    if (isRead() || m_isDryRun || !m_topics)
        return Topic::Nothing;
    return m_topics | Topic::Audit;
}

} // namespace orgdesk
