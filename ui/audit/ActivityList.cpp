#include "ui/audit/ActivityList.h"

#include "models/audit/AuditSentence.h"
#include "models/rows/Formats.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/StateView.h"

namespace orgdesk {

ActivityList::ActivityList(const AuditSource &source, const Filters &filters, std::function<void()> showAll)
    : m_entries(layouts::column({}, 12)),
      m_showAll((new Button("showAllActivity", tr("Show all activity"), ButtonKind::Link))
                    ->onClick(std::move(showAll))),
      m_loader(new Loader<Page<AuditRecord>>(
          this, [source, filters] { return source({.filters = filters, .limit = 5}); },
          [this](const Page<AuditRecord> &page) { showRecords(page.items); }))
{
    using namespace layouts;
    setObjectName("activity");
    auto *state =
        new StateView(widgetOf(column({m_entries, aligned(m_showAll, Qt::AlignLeft)}, 12)), m_loader);
    state->setCompact();
    setLayout(column({state}));
}

void ActivityList::showRecords(const QList<AuditRecord> &records)
{
    layouts::clear(m_entries);
    for (const AuditRecord &record : records) {
        const AuditSentence sentence(record);
        m_entries->addWidget(createEntry({.text = sentence.text(),
                                          .subtitle = formats::relative(record.occurredAt),
                                          .icon = sentence.icon()}));
    }
    if (records.isEmpty())
        m_entries->addWidget(new Label(tr("Nothing has been recorded yet."), Label::Kind::Muted));
    m_showAll->setVisible(!records.isEmpty());
}

} // namespace orgdesk
