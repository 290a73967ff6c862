// The `q` and `status` of a list of structure, as SQL conditions.
#pragma once

#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/routing/Transactions.h"

namespace orgdesk::server {

// Adds a value to a statement and answers its placeholder, as PagedQuery::bind() does.
using BindParameter = std::function<QByteArray(Parameter)>;

// Empty for `all`, which is the default.
std::optional<QString> readStatusFilter(const Field &field);

// Rare text is found by its index. Common text is not worth listing: a page of it turns up soon enough.
class StructureSearch
{
public:
    // `indexedSearch` names a SQL function that finds ids, for a table large enough to have one.
    StructureSearch(TenantTransaction &tx, const Request &request, const char *indexedSearch = nullptr);

    bool isEmpty() const { return !m_text; }

    // `siteColumn` widens the search to the text of the row's site.
    QByteArray condition(const QByteArray &alias, const BindParameter &bind,
                         const char *siteColumn = nullptr) const;

private:
    std::optional<QString> m_text;
    std::optional<QString> m_foundIds;
};

} // namespace orgdesk::server
