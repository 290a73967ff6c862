// The hourly usage figures of the last 30 days, oldest first.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/usage/UsageFigure.h"

namespace orgdesk {

class UsageApi
{
public:
    explicit UsageApi(ApiClient &client) : m_client(client) {}

    Reply<QList<UsageFigure>> own() const { return m_client.list<UsageFigure>(ApiRequest::get("/usage")); }

    Reply<QList<UsageFigure>> asStaff(OrganizationId organization) const
    {
        return m_client.list<UsageFigure>(
            ApiRequest::get("/platform-admin/organizations/%1/usage", organization));
    }

private:
    ApiClient &m_client;
};

} // namespace orgdesk
