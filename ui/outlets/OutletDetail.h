// The pane about an outlet, or about a group of them.
#pragma once

#include "models/outlets/OutletTreeQuery.h"

#include <QCoreApplication>

namespace orgdesk {

class DetailPane;
class Workspace;
struct Destination;

class OutletDetail
{
    Q_DECLARE_TR_FUNCTIONS(OutletDetail)

public:
    // `asOf` is invalid for today.
    static void fill(DetailPane &pane, Workspace &workspace, const OutletTreeItem &item, QDate asOf);
    static Destination historyOf(const Outlet &outlet);

private:
    static void addAssignments(DetailPane &pane, Workspace &workspace, const Outlet &outlet, QDate asOf);
};

} // namespace orgdesk
