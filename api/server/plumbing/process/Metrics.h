// This process's Prometheus metrics. Every function is safe from any thread.
#pragma once

#include <QByteArray>

namespace orgdesk::server::metrics {

void countRequest(const QByteArray &route, int status, double seconds);

// A counter or a gauge, by its full name, with at most one label. Labels come from fixed sets, never from
// users.
void count(const char *name, const char *help, const char *label = nullptr,
           const QByteArray &labelValue = {});
void set(const char *name, const char *help, double value, const char *label = nullptr,
         const QByteArray &labelValue = {});

// Prometheus's text format.
QByteArray exposition();

} // namespace orgdesk::server::metrics
