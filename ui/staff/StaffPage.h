// Who is support staff, with adding and removing.
#pragma once

#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class StaffModel;
class SupportSession;

class StaffPage : public ListPage
{
    Q_OBJECT

public:
    explicit StaffPage(SupportSession &session);

private:
    void add();
    void remove();

    SupportSession &m_session;
    StaffModel *m_model;
};

} // namespace orgdesk
