// HTTP's own text: a request's target on the way in, and a response's bytes on the way out.
#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace orgdesk::server {

class Response;

QByteArray reasonPhrase(int status);

// Reads a query as forms write it, with + for a space. Throws 400 for a repeated name, NUL or bad UTF-8.
QMap<QString, QString> parseQuery(const QByteArray &query);

struct ReplyManner
{
    QString requestId;
    bool withBody = true;
    bool keepsAlive = true;
};

QByteArray serialize(const Response &response, const ReplyManner &manner);

} // namespace orgdesk::server
