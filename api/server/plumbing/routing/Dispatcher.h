// Takes each request from its route to a worker, and turns whatever happens there into a response.
#pragma once

#include "api/server/plumbing/http/HttpServer.h"
#include "api/server/plumbing/routing/Guard.h"
#include "api/server/plumbing/routing/WorkerPool.h"

namespace orgdesk::server {

class Dispatcher
{
public:
    Dispatcher(const QList<Module> &modules, const Services &services);

    // Gives the server a route for each row of the table.
    void serveThrough(HttpServer &server);

    qint64 bodyLimit(const QByteArray &method, const QByteArray &path) const;
    WorkerPool::Load load() const { return m_pool.load(); }

private:
    void dispatch(const RouteTable::Entry &entry, Request request, const HttpServer::Respond &respond);
    WorkerPool::Job jobFor(const RouteTable::Entry &entry, const Request &request) const;
    Response answer(const RouteTable::Entry &entry, Request &request, Connection &connection);
    Response runWithRetries(const RouteTable::Entry &entry, const Request &request,
                            const std::optional<AccessClaims> &caller, Connection &connection);
    Problem problemFor(const DatabaseError &error, const Route &route, const Request &request) const;

    RouteTable m_routes;
    QHash<QString, ConstraintRule> m_constraints;
    Guard m_guard;
    WorkerPool m_pool; // last, so that its threads end before what they use
};

} // namespace orgdesk::server
