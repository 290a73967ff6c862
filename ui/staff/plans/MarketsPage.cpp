#include "ui/staff/plans/MarketsPage.h"

#include "models/rows/Formats.h"
#include "models/rows/ReferenceChoices.h"
#include "models/staff/PlanModels.h"
#include "models/staff/SupportSession.h"
#include "ui/staff/questions/StaffQuestion.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/TableView.h"

namespace orgdesk {

MarketsPage::MarketsPage(SupportSession &session)
    : ListPage(tr("Markets")), m_api(session.client()), m_model(new MarketsModel(session, this))
{
    setSubtitle(tr("The countries in which organizations can be created."));
    filterBar().enableSearch(tr("Search markets"));
    setModel(m_model);
    table().setCompact();
    table().sortBy(0);
    addSingleRowCommand({.name = "closeMarket",
                         .text = tr("Close market…"),
                         .icon = Icon::Deactivate,
                         .run = [this] { setOpen(false); },
                         .isAvailable = [this] { return selected().isOpen; }});
    addSingleRowCommand({.name = "openMarket",
                         .text = tr("Open market…"),
                         .icon = Icon::Resume,
                         .run = [this] { setOpen(true); },
                         .isAvailable = [this] { return !selected().isOpen; }});
    setDetail([this](DetailPane &pane, const QModelIndex &index) {
        const Market &market = m_model->at(index.row());
        pane.setHeader(reference::countryName(market.countryCode), {}, Icon::Globe);
        pane.addFact(tr("Plans on offer"), formats::list(market.planNames));
    });
}

Market MarketsPage::selected() const
{
    return m_model->at(selectedRows()).first();
}

void MarketsPage::setOpen(bool isOpen)
{
    const QString code = selected().countryCode;
    StaffQuestion{
        .title = (isOpen ? tr("Open the market %1?") : tr("Close the market %1?"))
                     .arg(reference::countryName(code)),
        .consequence =
            isOpen
                ? tr("Organizations can be created there again.")
                : tr("No organization can be created there, or change its plan. Those that exist carry on."),
        .verb = isOpen ? tr("Open market") : tr("Close market"),
        .isDangerous = !isOpen,
        .reason = StaffQuestion::Reason::Optional,
        .send = [this, code,
                 isOpen](const Form &,
                         const Justification &why) { return m_api.setMarketOpen(code, isOpen, why); }}
        .ask(this);
}

} // namespace orgdesk

#include "moc_MarketsPage.cpp"
