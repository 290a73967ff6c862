// One outlet's legal entities and business units over time, as a timeline and as a table.
#pragma once

#include "models/history/HistoryEntry.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class HistoryModel;
class Picker;
class Timeline;
class Workspace;

class HistoryPage : public ListPage
{
    Q_OBJECT

public:
    explicit HistoryPage(Workspace &workspace);

    // The destination's id, or its filter "outletId", is the outlet.
    void reveal(const Destination &destination) override;
    void focusSearch() override;

private:
    void addCommands();
    void showHistory();
    void showSubtitle();
    void fillDetail(DetailPane &pane, const HistoryEntry &entry) const;
    const HistoryEntry &selected() const;
    bool isAssignable() const;
    void assign(StructureKind kind, QDate firstDay = {});

    Workspace &m_workspace;
    HistoryModel *m_model;
    Picker *m_outlet;
    Timeline *m_timeline;
};

} // namespace orgdesk
