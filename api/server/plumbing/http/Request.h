// One whole HTTP request, as a value that a worker thread can own.
#pragma once

#include "api/server/plumbing/http/Field.h"

#include <QHash>
#include <QHostAddress>
#include <QMap>

#include <atomic>
#include <memory>

namespace orgdesk::server {

class Request
{
public:
    QByteArray method;
    QByteArray path; // still percent-encoded
    QByteArray rawQuery;
    QMap<QString, QString> queryValues;    // filled once the route is known
    QHash<QByteArray, QByteArray> headers; // by lower-case name, without the gateway's identity headers
    QByteArray rawBody;
    QHostAddress address;     // of the caller: from X-Forwarded-For only behind a trusted proxy
    bool isForwarded = false; // by such a proxy
    QHash<QString, QString> pathValues;
    QString id;
    QString audience; // whom the answer is for, set by the guard: cursors are bound to it
    QString correlationId;
    std::shared_ptr<const std::atomic<bool>> callerHasLeft;

    // The JSON object that was sent; no body reads as {}. A route that never asks takes no fields.
    Fields body(const QStringList &allowed) const;

    Field query(const QString &name) const;
    Field pathValue(const QString &name) const;
    Field headerValue(const QString &name) const;
    QByteArray header(const QByteArray &name) const { return headers.value(name.toLower()); }

    template <typename IdType>
    IdType pathId(const QString &name) const
    {
        return pathValue(name).id<IdType>();
    }

    bool bodyWasRead() const { return m_bodyWasRead; }

private:
    mutable bool m_bodyWasRead = false;
};

} // namespace orgdesk::server
