// Someone who calls a test server over HTTP. Calls block, and work on any thread.
#pragma once

#include "tests/support/HttpReply.h"
#include "tests/support/TestServer.h"

#include <QMap>

namespace orgdesk::test {

using QueryValues = QMap<QString, QString>;

struct CallOptions
{
    QueryValues query = {};
    QMap<QByteArray, QByteArray> headers = {}; // these replace the usual ones of the same name
    QHostAddress from = newAddress();
};

class Caller
{
public:
    explicit Caller(TestServer &server = TestServer::shared()) : server(&server), port(server.port()) {}

    HttpReply send(const QByteArray &method, const QString &path, const QByteArray &body,
                   const CallOptions &options = {}) const;
    HttpReply call(const QByteArray &method, const QString &path, const QJsonObject &body = {},
                   const CallOptions &options = {}) const;
    HttpReply get(const QString &path, const QueryValues &query = {}) const;
    HttpReply post(const QString &path, const QJsonObject &body = {}) const
    {
        return call("POST", path, body);
    }
    HttpReply patch(const QString &path, const QJsonObject &body) const { return call("PATCH", path, body); }
    HttpReply remove(const QString &path) const { return call("DELETE", path); }

    // With a fresh Idempotency-Key unless one is given.
    HttpReply postOnce(const QString &path, const QJsonObject &body = {}, const QByteArray &key = {}) const;

    // Every row of a paged collection.
    QList<QJsonObject> all(const QString &path, QueryValues query = {}) const;

    // What the access token says.
    QJsonObject claims() const;
    QString identityId() const { return claims().value("sub").toString(); }

    // The same caller, through a replica or a gateway.
    Caller through(quint16 otherPort) const;

    TestServer *server;
    quint16 port;
    QString accessToken;
    QString refreshToken;
    QString identifier;
    QString organizationId; // sent as X-Organization-Id
    QString membershipId;
};

} // namespace orgdesk::test
