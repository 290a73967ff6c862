// One request to the server, built by chaining.
//
//     ApiRequest::patch("/outlets/%1", id).json({{"name", name}}).ifMatch(etag).changes(Topic::Structure)
#pragma once

#include "api/client/Page.h"
#include "api/contract/Id.h"
#include "api/contract/Topic.h"

#include <QByteArray>
#include <QDate>
#include <QJsonObject>

#include <chrono>

namespace orgdesk {

class ApiRequest
{
public:
    // Each of `parts`, an id or a string, is encoded and takes the place of the next %n in `path`.
    template <typename... Parts>
    static ApiRequest get(const QString &path, const Parts &...parts)
    {
        return {"GET", path, {segment(parts)...}};
    }
    template <typename... Parts>
    static ApiRequest post(const QString &path, const Parts &...parts)
    {
        return {"POST", path, {segment(parts)...}};
    }
    template <typename... Parts>
    static ApiRequest put(const QString &path, const Parts &...parts)
    {
        return {"PUT", path, {segment(parts)...}};
    }
    template <typename... Parts>
    static ApiRequest patch(const QString &path, const Parts &...parts)
    {
        return {"PATCH", path, {segment(parts)...}};
    }
    template <typename... Parts>
    static ApiRequest remove(const QString &path, const Parts &...parts)
    {
        return {"DELETE", path, {segment(parts)...}};
    }

    // An empty text, a null id and an invalid date are left out.
    ApiRequest &query(const QString &name, const QString &value);
    ApiRequest &query(const QString &name, QDate value);
    template <typename Tag>
    ApiRequest &query(const QString &name, const Id<Tag> &value)
    {
        return value.isNull() ? *this : query(name, value.toString());
    }
    ApiRequest &query(const Filters &filters);
    ApiRequest &paged(const PageQuery &page);
    ApiRequest &dryRun(bool isDryRun = true);

    ApiRequest &json(const QJsonObject &body);
    ApiRequest &bytes(const QByteArray &body, const QByteArray &contentType);

    // An empty value is left out.
    ApiRequest &header(const QByteArray &name, const QString &value);
    ApiRequest &ifMatch(const QString &etag) { return header("If-Match", etag); }
    ApiRequest &idempotencyKey(const QString &key) { return header("Idempotency-Key", key); }

    // What must be read again after this write. Unless told, a write changes everything.
    ApiRequest &changes(Topics topics);
    // Never answered from the offline cache, and never kept there.
    ApiRequest &uncached();
    // Sent without a token.
    ApiRequest &anonymous();
    // How long the server may stay silent; 30 seconds unless told.
    ApiRequest &timeout(std::chrono::seconds silence);

    const QByteArray &method() const { return m_method; }
    QByteArray target() const;
    const QByteArray &body() const { return m_body; }
    const QMap<QByteArray, QByteArray> &headers() const { return m_headers; }
    std::chrono::seconds timeout() const { return m_timeout; }
    Topics changedTopics() const;
    bool isRead() const { return m_method == "GET"; }
    bool isCacheable() const { return isRead() && m_isCacheable; }
    bool isAnonymous() const { return m_isAnonymous; }

private:
    ApiRequest(const QByteArray &method, QString path, const QStringList &segments);

    static QString segment(const QString &text) { return text; }
    template <typename Tag>
    static QString segment(const Id<Tag> &id)
    {
        return id.toString();
    }

    QByteArray m_method;
    QByteArray m_path;
    QByteArrayList m_query;
    QByteArray m_body;
    QMap<QByteArray, QByteArray> m_headers;
    Topics m_topics = Topic::Everything;
    std::chrono::seconds m_timeout{30};
    bool m_isDryRun = false;
    bool m_isCacheable = true;
    bool m_isAnonymous = false;
};

} // namespace orgdesk
