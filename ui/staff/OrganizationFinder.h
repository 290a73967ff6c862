// Ctrl+K for staff: any organization of the server, by its name, its code or a member's email or phone.
#pragma once

#include "api/client/staff/SupportApi.h"
#include "models/rows/Choice.h"

namespace orgdesk {

// Each choice's value is the organization's id.
inline Reply<QList<Choice>> findOrganizationsAsStaff(ApiClient &client, const QString &text)
{
    return SupportApi(client)
        .organizations({.search = text, .limit = 6})
        .map([](const Page<SupportOrganization> &page) {
            QList<Choice> choices;
            for (const SupportOrganization &found : page.items) {
                choices.append({found.id.toString(), found.name,
                                found.matchedAddress.isEmpty() ? found.code : found.matchedAddress,
                                Icon::Support});
            }
            return choices;
        });
}

} // namespace orgdesk
