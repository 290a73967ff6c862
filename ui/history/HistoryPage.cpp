#include "ui/history/HistoryPage.h"

#include "models/history/HistoryModel.h"
#include "models/rows/Formats.h"
#include "models/rows/ReferenceChoices.h"
#include "models/session/TenantSession.h"
#include "models/structure/StructureChoices.h"
#include "models/structure/StructureLabels.h"
#include "ui/history/PeriodForms.h"
#include "ui/history/Timeline.h"
#include "ui/outlets/AssignmentDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/forms/Picker.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/TableView.h"

namespace orgdesk {

HistoryPage::HistoryPage(Workspace &workspace)
    : ListPage(tr("History")), m_workspace(workspace), m_model(new HistoryModel(workspace.session(), this)),
      m_outlet(new Picker(outletChoices(workspace.session().client()))), m_timeline(new Timeline)
{
    filterBar()
        .addPicker("outletId", tr("Choose an outlet"), m_outlet)
        ->setFixedWidth(fontMetrics().height() * 22);
    filterBar().keepWhenClearing("outletId");
    addAboveTable(m_timeline);
    m_timeline->hide();
    setModel(m_model);
    table().setCompact();
    table().setSelectionMode(QAbstractItemView::SingleSelection);
    setEmptyNotice({Icon::History, tr("No history yet"),
                    tr("Each outlet's legal entities and business units will appear here, past and future."),
                    tr("Add outlet"),
                    [this] { m_workspace.go({.page = PageId::Outlets, .command = "addOutlet"}); }});
    setDetail(
        [this](DetailPane &pane, const QModelIndex &index) { fillDetail(pane, m_model->at(index.row())); });
    addCommands();

    connect(m_model, &HistoryModel::loaded, this, &HistoryPage::showHistory);
    connect(&m_model->loadState(), &LoadState::changed, this, [this] {
        if (m_model->loadState().phase() == LoadState::Phase::Failed)
            showHistory();
    });
    connect(m_outlet, &QLineEdit::textEdited, this, &HistoryPage::showSubtitle);
    connect(m_timeline, &Timeline::chosen, &table(), &TableView::selectKey);
    connect(&table(), &TableView::selectedRowsChanged, m_timeline,
            [this] { m_timeline->setSelected(selectedRows().value(0).data(KeyRole).toString()); });
}

void HistoryPage::addCommands()
{
    using State = HistoryEntry::State;
    const auto assignable = [this] { return isAssignable(); };
    addCommand({.name = "assignLegalEntity",
                .text = tr("Assign legal entity…"),
                .icon = Icon::LegalEntity,
                .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                .run = [this] { assign(StructureKind::LegalEntity); },
                .isAvailable = assignable});
    addCommand({.name = "assignBusinessUnit",
                .text = tr("Assign business unit…"),
                .icon = Icon::BusinessUnit,
                .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                .run = [this] { assign(StructureKind::BusinessUnit); },
                .isAvailable = assignable});

    addSingleRowCommand({.name = "endPeriod",
                         .text = tr("Set last day…"),
                         .icon = Icon::Calendar,
                         .shortcut = Qt::Key_F2,
                         .run = [this] { PeriodForms::end(this, m_workspace.session(), selected()); },
                         .isAvailable =
                             [this] {
                                 return isAssignable()
                                        && (selected().state == State::Current
                                            || selected().state == State::Scheduled);
                             }});
    addSingleRowCommand({.name = "cancelPeriod",
                         .text = tr("Cancel it…"),
                         .icon = Icon::Close,
                         .shortcut = QKeySequence::Delete,
                         .run = [this] { PeriodForms::cancel(this, m_workspace.session(), selected()); },
                         .isAvailable = [this] { return selected().state == State::Scheduled; }});
    addSingleRowCommand({.name = "fillGap",
                         .text = tr("Assign from here…"),
                         .icon = Icon::Assign,
                         .run = [this] { assign(selected().period.kind, selected().period.validFrom); },
                         .isAvailable =
                             [this] {
                                 return isAssignable() && selected().state == State::Gap
                                        && !selected().lastDay().isValid();
                             }});
}

void HistoryPage::showHistory()
{
    const OutletHistory *history = m_model->history();
    m_timeline->setVisible(history != nullptr);
    banner().clear();
    refreshCommands();
    if (!history)
        return showSubtitle();

    const Outlet &outlet = history->outlet;
    m_timeline->setEntries(HistoryEntry::listOf(*history));
    const bool isBeingTypedIn = m_outlet->hasFocus() && m_outlet->isModified();
    if (m_outlet->value() == outlet.id.toString() || (m_outlet->text().isEmpty() && !isBeingTypedIn)) {
        const QSignalBlocker alreadyShown(m_outlet);
        m_outlet->setChoice(outletChoice(outlet));
    }
    showSubtitle();
    if (!outlet.isActive())
        banner().showMessage(Tone::Neutral, tr("This outlet is inactive. Reactivate it to assign it."));
    else if (history->isTruncated)
        banner().showMessage(Tone::Neutral, tr("Only the latest 500 assignments of each kind are shown."));
}

// It names the outlet while the picker is being used to look for another.
void HistoryPage::showSubtitle()
{
    if (!m_model->history())
        return setSubtitle({});
    const Outlet &outlet = m_model->history()->outlet;
    const QString day = tr("At its site it is %1 (%2 time).")
                            .arg(formats::date(outlet.today), reference::timeZoneName(outlet.site.timezone));
    setSubtitle(m_outlet->text() == outlet.name ? day : outlet.name + " · " + day);
}

void HistoryPage::fillDetail(DetailPane &pane, const HistoryEntry &entry) const
{
    const KindLabels kind = StructureLabels::of(entry.period.kind);
    const Cell state = entry.stateCell();
    pane.setHeader(entry.name(), kind.one, kind.icon);
    pane.addChip(state.text, state.chip.value_or(Tone::Neutral));
    pane.addFact(tr("First day"), formats::date(entry.period.validFrom));
    pane.addFact(tr("Last day"), entry.lastDay().isValid() ? formats::date(entry.lastDay()) : tr("No end"));
    if (entry.state == HistoryEntry::State::Superseded)
        pane.addNote(tr("Another assignment with the same first day replaced it, so it does not count."));
    else if (entry.state == HistoryEntry::State::Cancelled)
        pane.addNote(tr("It was cancelled before it began."));
    else if (entry.state == HistoryEntry::State::Gap)
        pane.addNote(tr("Nothing is assigned on these days. A gap is never filled by itself."));
}

const HistoryEntry &HistoryPage::selected() const
{
    return m_model->at(selectedRows().first().row());
}

bool HistoryPage::isAssignable() const
{
    return m_model->history() && m_model->history()->outlet.isActive();
}

void HistoryPage::assign(StructureKind kind, QDate firstDay)
{
    auto *dialog = new AssignmentDialog(this, m_workspace.session(), {m_model->history()->outlet}, kind);
    dialog->setFirstDay(firstDay);
    dialog->open();
}

void HistoryPage::reveal(const Destination &destination)
{
    const Choice outlet = destination.filters.value("outletId", {destination.id, destination.search});
    if (!outlet.value.isEmpty())
        m_outlet->setChoice(outlet);
    if (m_model->loadState().isReady())
        return runCommand(destination.command);
    connect(
        m_model, &HistoryModel::loaded, this, [this, destination] { runCommand(destination.command); },
        Qt::SingleShotConnection);
}

void HistoryPage::focusSearch()
{
    m_outlet->setFocus(Qt::ShortcutFocusReason);
    m_outlet->selectAll();
}

} // namespace orgdesk

#include "moc_HistoryPage.cpp"
