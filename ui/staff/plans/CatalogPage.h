// The permission, capability and limit codes that this and other services check.
#pragma once

#include "api/client/staff/PlansApi.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class CatalogModel;
class SupportSession;

class CatalogPage : public ListPage
{
    Q_OBJECT

public:
    explicit CatalogPage(SupportSession &session);

private:
    CatalogCode selected() const;
    void declare();
    void deprecate();

    PlansApi m_api;
    CatalogModel *m_model;
};

} // namespace orgdesk
