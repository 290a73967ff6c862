// The band across a support visit's window: whom the agent is acting as, the time left, and End.
#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace orgdesk {

struct Visit;

class VisitBanner : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(VisitBanner)

public:
    // End closes the window, which ends the visit.
    explicit VisitBanner(const Visit &visit);
};

} // namespace orgdesk
