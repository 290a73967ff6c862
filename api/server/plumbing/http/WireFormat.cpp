#include "api/server/plumbing/http/WireFormat.h"

#include "api/contract/QtVersions.h"
#include "api/contract/Version.h"
#include "api/server/plumbing/http/Response.h"

#include <QDateTime>
#include <QStringDecoder>

#include <boost/beast/http/status.hpp>

namespace orgdesk::server {
namespace {

QString decodeQueryPart(QByteArray part)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8(QByteArray::fromPercentEncoding(part.replace('+', ' ')));
    if (utf8.hasError() || text.contains(QChar::Null))
        throw Problem(problems::ValidationFailed, "The query must be UTF-8, without NUL.");
    return text;
}

// Formatting a date costs more than the rest of the head, so it is done once a second.
const QByteArray &httpDate()
{
    thread_local qint64 formattedSecond = 0;
    thread_local QByteArray formatted;
    if (const qint64 now = QDateTime::currentSecsSinceEpoch(); now != formattedSecond) {
        formattedSecond = now;
        formatted =
            QDateTime::fromSecsSinceEpoch(now, Utc).toString(u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toLatin1();
    }
    return formatted;
}

} // namespace

QByteArray reasonPhrase(int status)
{
    const auto phrase =
        boost::beast::http::obsolete_reason(boost::beast::http::int_to_status(unsigned(status)));
    return {phrase.data(), qsizetype(phrase.size())};
}

QMap<QString, QString> parseQuery(const QByteArray &query)
{
    QMap<QString, QString> values;
    for (const QByteArray &pair : query.split('&')) {
        if (pair.isEmpty())
            continue;
        const qsizetype equals = pair.indexOf('=');
        const QString name = decodeQueryPart(equals < 0 ? pair : pair.first(equals));
        if (values.contains(name))
            throw Problem::invalid(name, "Must be given once.");
        values.insert(name, equals < 0 ? QString("") : decodeQueryPart(pair.sliced(equals + 1)));
    }
    return values;
}

QByteArray serialize(const Response &response, const ReplyManner &manner)
{
    const int status = response.status();
    const QByteArray body = response.body(manner.requestId);
    QByteArray bytes = "HTTP/1.1 " + QByteArray::number(status) + ' ' + reasonPhrase(status) + "\r\n";
    const auto addHeader = [&](const QByteArray &name, const QByteArray &value) {
        bytes += name + ": " + value + "\r\n";
    };

    const Response complete = response.withDefaultHeader("Cache-Control", "no-store")
                                  .withDefaultHeader("X-Content-Type-Options", "nosniff");
    for (const auto &[name, value] : complete.headers())
        addHeader(name, value);
    addHeader("Date", httpDate());
    addHeader("X-Request-Id", manner.requestId.toLatin1());
    addHeader("X-Orgdesk-Version", version().toLatin1());
    addHeader("Connection", manner.keepsAlive ? "keep-alive" : "close");
    if (status != 204 && status != 304 && !response.streamOpener())
        addHeader("Content-Length", QByteArray::number(body.size()));
    bytes += "\r\n";
    return manner.withBody ? bytes + body : bytes;
}

} // namespace orgdesk::server
