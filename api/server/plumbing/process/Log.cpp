#include "api/server/plumbing/process/Log.h"

#include <QDateTime>
#include <QJsonDocument>

#include <cstdio>

namespace orgdesk::server {
namespace {

void writeLog(const QString &level, const char *event, QJsonObject fields)
{
    fields.insert("at", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    fields.insert("level", level);
    fields.insert("event", QString::fromLatin1(event));
    const QByteArray line = QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    std::fwrite(line.constData(), 1, size_t(line.size()), stderr);
}

} // namespace

void logInfo(const char *event, const QJsonObject &fields)
{
    writeLog("info", event, fields);
}

void logWarning(const char *event, const QJsonObject &fields)
{
    writeLog("warning", event, fields);
}

void logError(const char *event, const QJsonObject &fields)
{
    writeLog("error", event, fields);
}

void printLine(const QString &line)
{
    std::puts(line.toUtf8().constData());
    std::fflush(stdout);
}

} // namespace orgdesk::server
