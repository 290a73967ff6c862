// Structured logs: one JSON object a line, on standard error. No secret, body or query is ever passed in.
#pragma once

#include <QJsonObject>

namespace orgdesk::server {

void logInfo(const char *event, const QJsonObject &fields = {});
void logWarning(const char *event, const QJsonObject &fields = {});
void logError(const char *event, const QJsonObject &fields = {});

// A line on standard output, for a command's answer.
void printLine(const QString &line);

} // namespace orgdesk::server
