// Deactivating and reactivating an element of the structure. Each can be undone.
#pragma once

#include "api/contract/organization/StructureElement.h"

#include <QCoreApplication>

namespace orgdesk {

class FormDialog;
class ListPage;
class TenantSession;
class Workspace;
struct Destination;
struct Failure;
struct Reversal;

class Lifecycle
{
    Q_DECLARE_TR_FUNCTIONS(Lifecycle)

public:
    // Adds "deactivate" and "reactivate" to the page, for the element that `selected` answers, if any.
    static void addCommands(ListPage &page, Workspace &workspace,
                            const std::function<const StructureElement *()> &selected);

    // The Outlets page, narrowed to those that belong to the element.
    static Destination outletsOf(const StructureElement &element);

private:
    static void deactivate(ListPage &page, Workspace &workspace, const StructureElement &element);
    static void reactivate(ListPage &page, TenantSession &session, const StructureElement &element);
    static void showObstacles(FormDialog &dialog, Workspace &workspace, const StructureElement &element,
                              const Failure &failure);
    static void offerUndo(TenantSession &session, const StructureElement &element, bool isActiveNow,
                          const Reversal &reversal);
    static QString consequenceFor(StructureKind kind);
};

} // namespace orgdesk
