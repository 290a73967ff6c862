#include "api/server/plumbing/process/Metrics.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace orgdesk::server::metrics {
namespace {

// Registering a name again answers the family that already has it.
prometheus::Registry &registry()
{
    static prometheus::Registry families;
    return families;
}

prometheus::Labels labelsOf(const char *label, const QByteArray &value)
{
    return label ? prometheus::Labels{{label, value.toStdString()}} : prometheus::Labels{};
}

} // namespace

void countRequest(const QByteArray &route, int status, double seconds)
{
    static auto &requests = prometheus::BuildCounter()
                                .Name("orgdesk_requests_total")
                                .Help("Requests answered.")
                                .Register(registry());
    static auto &durations = prometheus::BuildHistogram()
                                 .Name("orgdesk_request_seconds")
                                 .Help("Time from arrival to answer.")
                                 .Register(registry());
    static const prometheus::Histogram::BucketBoundaries buckets{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10};
    requests.Add({{"route", route.toStdString()}, {"status", std::to_string(status)}}).Increment();
    durations.Add({{"route", route.toStdString()}}, buckets).Observe(seconds);
}

void count(const char *name, const char *help, const char *label, const QByteArray &labelValue)
{
    prometheus::BuildCounter()
        .Name(name)
        .Help(help)
        .Register(registry())
        .Add(labelsOf(label, labelValue))
        .Increment();
}

void set(const char *name, const char *help, double value, const char *label, const QByteArray &labelValue)
{
    prometheus::BuildGauge()
        .Name(name)
        .Help(help)
        .Register(registry())
        .Add(labelsOf(label, labelValue))
        .Set(value);
}

QByteArray exposition()
{
    return QByteArray::fromStdString(prometheus::TextSerializer().Serialize(registry().Collect()));
}

} // namespace orgdesk::server::metrics
