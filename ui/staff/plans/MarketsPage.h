// The countries in which organizations can be created.
#pragma once

#include "api/client/staff/PlansApi.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class MarketsModel;
class SupportSession;

class MarketsPage : public ListPage
{
    Q_OBJECT

public:
    explicit MarketsPage(SupportSession &session);

private:
    Market selected() const;
    void setOpen(bool isOpen);

    PlansApi m_api;
    MarketsModel *m_model;
};

} // namespace orgdesk
