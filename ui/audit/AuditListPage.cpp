#include "ui/audit/AuditListPage.h"

#include "models/audit/AuditSentence.h"
#include "models/rows/Formats.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/forms/Picker.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"

#include <algorithm>

namespace orgdesk {

AuditListPage::AuditListPage(const QString &title, AuditSource source, AuditModel::Reach reach,
                             const FirstFilters &addFirstFilters)
    : ListPage(title), m_model(new AuditModel(std::move(source), reach, this))
{
    addFirstFilters(filterBar());
    addSharedFilters(reach);
    setModel(m_model);
    addNarrowingCommands();
    setEmptyNotice({Icon::Audit, tr("Nothing has been recorded yet"),
                    tr("Every change and every refusal appears here.")});
    setDetail(
        [this](DetailPane &pane, const QModelIndex &index) { describe(pane, m_model->at(index.row())); });
}

Filters AuditListPage::shownFilters() const
{
    return AuditModel::withInstants(ListPage::shownFilters());
}

void AuditListPage::addSharedFilters(AuditModel::Reach reach)
{
    const Trail trail = reach == AuditModel::Reach::Platform ? Trail::Platform : Trail::Organization;
    FilterBar &bar = filterBar();
    bar.addPicker("action", tr("Any action"), new Picker(AuditSentence::actionChoices(trail)));
    bar.addChoice("outcome", tr("Outcome"),
                  {{"", tr("Any outcome")}, {"success", tr("Done")}, {"denied", tr("Refused")}});
    bar.addDate("from", tr("From"), tr("From %1"));
    bar.addDate("to", tr("To"), tr("To %1"));
    if (reach == AuditModel::Reach::OneOrganization)
        bar.addToggle("bySupport", tr("By support"));
    bar.addTransient("targetId");
}

void AuditListPage::addNarrowingCommands()
{
    addSingleRowCommand(
        {.name = "showSamePerson",
         .text = tr("Same person"),
         .icon = Icon::Person,
         .run =
             [this] {
                 filterBar().setFilter("actorId", {selected().actorId.toString(), selected().actorName});
             },
         .isAvailable = [this] { return !selected().actorId.isNull(); },
         .writes = false});
    addSingleRowCommand(
        {.name = "showSameTarget",
         .text = tr("Same target"),
         .icon = Icon::Filter,
         .run =
             [this] {
                 filterBar().setFilter("targetId", {selected().targetId.toString(), selected().targetName});
             },
         .isAvailable = [this] { return !selected().targetName.isEmpty(); },
         .writes = false});
}

AuditRecord AuditListPage::selected() const
{
    return m_model->at(selectedRows()).first();
}

void AuditListPage::describe(DetailPane &pane, const AuditRecord &record)
{
    const AuditSentence sentence(record);
    pane.setHeader(sentence.actionLabel(), formats::dateTime(record.occurredAt), sentence.icon());
    if (record.isDenied)
        pane.addChip(tr("Refused"), Tone::Danger);
    if (record.isBySupport)
        pane.addChip(record.visitedMemberName.isEmpty() ? tr("By support") : tr("During a support visit"),
                     Tone::Warning);

    pane.addWidget((new Label(sentence.text()))->selectable());
    if (!record.organizationName.isEmpty())
        pane.addFact(tr("Organization"), record.organizationName);
    if (!sentence.reason().isEmpty())
        pane.addFact(tr("Reason"), sentence.reason());

    const QList<AuditValues::ReadableChange> changes = sentence.changes();
    const auto hadValue = [](const AuditValues::ReadableChange &change) { return !change.before.isEmpty(); };
    if (!changes.isEmpty())
        pane.addSection(std::ranges::any_of(changes, hadValue) ? tr("Before and after") : tr("Details"));
    for (const AuditValues::ReadableChange &change : changes) {
        if (!hadValue(change))
            pane.addFact(change.label, change.after);
        else if (change.after.isEmpty())
            pane.addFact(change.label, tr("Was %1").arg(change.before));
        else
            pane.addFact(change.label, tr("%1\n→ %2").arg(change.before, change.after));
    }
}

} // namespace orgdesk

#include "moc_AuditListPage.cpp"
