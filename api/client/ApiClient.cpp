#include "api/client/ApiClient.h"

#include "api/client/Connection.h"
#include "api/client/ResponseStore.h"
#include "api/contract/problems/FoundationProblems.h"

namespace orgdesk {

ApiClient::ApiClient(Connection &connection, OrganizationId organizationId, QObject *parent)
    : QObject(parent), m_connection(connection), m_organizationId(organizationId)
{}

Reply<ApiResponse> ApiClient::send(ApiRequest request)
{
    if (!m_organizationId.isNull())
        request.header("X-Organization-Id", m_organizationId.toString());
    const Pending<ApiResponse> pending;
    const bool triesStoreFirst = m_prefersStore || !m_connection.isReachable();
    if (!triesStoreFirst || !answerFromStore(request, pending))
        dispatch(request, pending, true);
    return pending.reply();
}

Reply<int> ApiClient::total(ApiRequest request, Filters filters)
{
    filters.insert("total", "true");
    return send(request.paged({.filters = filters, .limit = 1})).map([](const ApiResponse &response) {
        return response.meta().value("total").toInt();
    });
}

void ApiClient::dispatch(const ApiRequest &request, const Pending<ApiResponse> &pending, bool mayElevate)
{
    const Reply<ApiResponse> reply = m_connection.send(request);
    pending.state().setAbortHandler([reply] { reply.abort(); });
    reply.onProgress(this, [state = pending.state().weak_from_this()](qint64 sent, qint64 total) {
        if (const auto waiting = state.lock())
            waiting->reportProgress(sent, total);
    });
    reply.then(
        this,
        [=, this](const ApiResponse &response) {
            if (m_store && request.isCacheable() && !response.json.isEmpty())
                m_store->store(request.target(), response);
            if (request.changedTopics())
                emit changed(request.changedTopics());
            pending.resolve(response);
        },
        [=, this](const Failure &failure) {
            const bool needsElevation =
                failure.is(problems::ElevationRequired) || failure.is(problems::StaffElevationRequired);
            if (!needsElevation || !mayElevate || !m_elevationPrompt)
                return handleFailure(request, pending, failure);
            elevate().then(
                this, [=, this] { dispatch(request, pending, false); },
                [=](const Failure &) { pending.reject(failure); });
        });
}

void ApiClient::handleFailure(const ApiRequest &request, const Pending<ApiResponse> &pending,
                              const Failure &failure)
{
    if (failure.isOffline() && answerFromStore(request, pending))
        return;
    if (m_store && request.isCacheable() && (failure.status == 403 || failure.status == 404))
        m_store->forget(request.target());
    if (failure.kind == Failure::Kind::OutcomeUnknown)
        emit changed(request.changedTopics());
    if (failure.is(problems::TenantContextRejected))
        emit tenantRejected();
    pending.reject(failure);
}

bool ApiClient::answerFromStore(const ApiRequest &request, const Pending<ApiResponse> &pending)
{
    if (!m_store || !request.isCacheable())
        return false;
    const std::optional<ResponseStore::Entry> entry = m_store->find(request.target());
    if (!entry)
        return false;
    emit answeredFromStore(entry->storedAt);
    pending.resolve(entry->response);
    return true;
}

// Requests that are refused together, as for a multi-selection, share one prompt.
Reply<Done> ApiClient::elevate()
{
    if (!m_elevation) {
        m_elevation = m_elevationPrompt();
        m_elevation->then(
            this, [this] { m_elevation.reset(); }, [this](const Failure &) { m_elevation.reset(); });
    }
    return *m_elevation;
}

} // namespace orgdesk

#include "moc_ApiClient.cpp"
