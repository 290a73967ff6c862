#include "api/server/plumbing/routing/Route.h"

#include "api/server/plumbing/http/WireFormat.h"

#include <algorithm>

namespace orgdesk::server {
namespace {

bool isParameter(const QByteArray &segment)
{
    return segment.startsWith('{');
}

} // namespace

Route Route::taking(const QStringList &parameters) const
{
    Route route = *this;
    route.query += parameters;
    return route;
}

Route Route::paged(const QStringList &filters) const
{
    return taking(filters).taking({"limit", "after", "before", "sort"});
}

void RouteTable::addPublic(Route route, PublicHandler handler)
{
    add({std::move(route), decltype(Entry::handler)(std::in_place_type<PublicHandler>, std::move(handler))});
}

void RouteTable::addSession(Route route, SessionHandler handler)
{
    add({std::move(route), decltype(Entry::handler)(std::in_place_type<SessionHandler>, std::move(handler))});
}

void RouteTable::addTenant(Route route, TenantHandler handler)
{
    add({std::move(route), decltype(Entry::handler)(std::in_place_type<TenantHandler>, std::move(handler))});
}

void RouteTable::addStaff(Route route, StaffHandler handler)
{
    add({std::move(route), decltype(Entry::handler)(std::in_place_type<StaffHandler>, std::move(handler))});
}

void RouteTable::add(Entry entry)
{
    const Route &route = entry.route;
    // A guard that would be ignored is worse than a crash at start.
    const bool needsTenant = route.permission || route.locksAdministration || route.takesDryRun;
    if ((needsTenant && !std::holds_alternative<TenantHandler>(entry.handler))
        || (route.elevated && std::holds_alternative<PublicHandler>(entry.handler)))
        throw std::logic_error("a guard does not fit its kind of route: " + route.path.toStdString());
    m_segments.push_back(route.path.split('/'));
    m_entries.push_back(std::move(entry));
}

const RouteTable::Entry &RouteTable::match(Request &request) const
{
    // Split before decoding, so that %2F stays inside its segment.
    const QByteArrayList segments = request.path.split('/');
    const auto fits = [](const QByteArray &pattern, const QByteArray &segment) {
        return isParameter(pattern) ? !segment.isEmpty() : pattern == segment;
    };
    const auto parameterCount = [&](size_t index) {
        return std::count_if(m_segments[index].begin(), m_segments[index].end(), isParameter);
    };

    std::optional<size_t> best;
    QStringList otherMethods;
    for (size_t index = 0; index < m_entries.size(); ++index) {
        if (!std::equal(m_segments[index].begin(), m_segments[index].end(), segments.begin(), segments.end(),
                        fits))
            continue;
        if (m_entries[index].route.method != request.method)
            otherMethods.append(QString::fromLatin1(m_entries[index].route.method));
        else if (!best || parameterCount(index) < parameterCount(*best))
            best = index;
    }
    if (!best && otherMethods.isEmpty())
        throw Problem(problems::RouteNotFound);
    if (!best)
        throw Problem(problems::MethodNotAllowed).withMember("allow", otherMethods.join(", "));

    for (qsizetype position = 0; position < segments.size(); ++position) {
        if (const QByteArray &pattern = m_segments[*best][position]; isParameter(pattern))
            request.pathValues.insert(QString::fromLatin1(pattern.sliced(1, pattern.size() - 2)),
                                      QString::fromUtf8(QByteArray::fromPercentEncoding(segments[position])));
    }
    if (!m_entries[*best].route.isPage)
        request.queryValues = parseQuery(request.rawQuery);
    return m_entries[*best];
}

} // namespace orgdesk::server
