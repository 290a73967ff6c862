#include "tests/support/Caller.h"

#include <QJsonDocument>
#include <QUuid>

namespace orgdesk::test {

HttpReply Caller::send(const QByteArray &method, const QString &path, const QByteArray &body,
                       const CallOptions &options) const
{
    QMap<QByteArray, QByteArray> headers{{"Host", "127.0.0.1"},
                                         {"Content-Length", QByteArray::number(body.size())}};
    if (!accessToken.isEmpty())
        headers.insert("Authorization", "Bearer " + accessToken.toLatin1());
    if (!organizationId.isEmpty())
        headers.insert("X-Organization-Id", organizationId.toLatin1());
    if (body.startsWith('{'))
        headers.insert("Content-Type", "application/json");
    headers.insert(options.headers);

    QByteArrayList query;
    for (const auto &[name, value] : options.query.asKeyValueRange())
        query.append(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    QByteArray head = method + ' ' + path.toUtf8() + (query.isEmpty() ? QByteArray() : '?' + query.join('&'))
                      + " HTTP/1.1\r\n";
    for (const auto &[name, value] : headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    return exchange(port, head + "\r\n" + body, options.from);
}

HttpReply Caller::call(const QByteArray &method, const QString &path, const QJsonObject &body,
                       const CallOptions &options) const
{
    return send(method, path,
                body.isEmpty() ? QByteArray() : QJsonDocument(body).toJson(QJsonDocument::Compact), options);
}

HttpReply Caller::get(const QString &path, const QueryValues &query) const
{
    return call("GET", path, {}, {.query = query});
}

HttpReply Caller::postOnce(const QString &path, const QJsonObject &body, const QByteArray &key) const
{
    return call("POST", path, body,
                {.headers = {{"Idempotency-Key",
                              key.isEmpty() ? QUuid::createUuid().toByteArray(QUuid::WithoutBraces) : key}}});
}

QList<QJsonObject> Caller::all(const QString &path, QueryValues query) const
{
    query.insert("limit", query.value("limit", "100"));
    QList<QJsonObject> rows;
    do {
        const HttpReply page = get(path, query).expect(200);
        for (const QJsonValue &row : page.list())
            rows.append(row.toObject());
        query.insert("after", page.meta().value("page")["next"].toString());
    } while (!query["after"].isEmpty());
    return rows;
}

QJsonObject Caller::claims() const
{
    return QJsonDocument::fromJson(QByteArray::fromBase64(accessToken.section('.', 1, 1).toLatin1(),
                                                          QByteArray::Base64UrlEncoding))
        .object();
}

Caller Caller::through(quint16 otherPort) const
{
    Caller other = *this;
    other.port = otherPort;
    return other;
}

} // namespace orgdesk::test
