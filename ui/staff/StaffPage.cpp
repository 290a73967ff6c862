#include "ui/staff/StaffPage.h"

#include "api/client/staff/SupportApi.h"
#include "models/rows/Formats.h"
#include "models/staff/SupportModels.h"
#include "models/staff/SupportSession.h"
#include "ui/staff/questions/StaffQuestion.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"

namespace orgdesk {

StaffPage::StaffPage(SupportSession &session)
    : ListPage(tr("Staff")), m_session(session), m_model(new StaffModel(session, this))
{
    filterBar().enableSearch(tr("Search staff"));
    setModel(m_model);
    setPrimaryCommand(
        {.name = "addStaff", .text = tr("Add staff"), .icon = Icon::AddPerson, .run = [this] { add(); }});
    addSingleRowCommand(
        {.name = "removeStaff", .text = tr("Remove from staff…"), .icon = Icon::Remove, .run = [this] {
             remove();
         }});
    setDetail([this](DetailPane &pane, const QModelIndex &index) {
        const StaffMember &member = m_model->at(index.row());
        pane.setHeader(member.label());
        pane.addFact(tr("Signs in with"), member.identifier);
        pane.addFact(tr("Staff since"), formats::date(member.addedAt));
    });
}

void StaffPage::add()
{
    const auto addFields = [](Form &form) {
        form.addText("identifier", tr("Email or phone"));
        form.setHint("identifier", tr("They need an account already."));
        form.require({"identifier"});
    };
    const auto send = [this](const Form &form, const Justification &why) {
        return SupportApi(m_session.client()).addStaff(form.value("identifier"), why);
    };
    StaffQuestion{.title = tr("Add staff"),
                  .consequence =
                      tr("They can see every organization, open any as a member, and do all that you can."),
                  .verb = tr("Add"),
                  .reason = StaffQuestion::Reason::SeenByStaff,
                  .addFields = addFields,
                  .send = send}
        .ask(this);
}

void StaffPage::remove()
{
    const StaffMember member = m_model->at(selectedRows()).first();
    const auto send = [this, id = member.id](const Form &, const Justification &why) {
        return SupportApi(m_session.client()).removeStaff(id, why);
    };
    StaffQuestion{.title = tr("Remove %1 from the staff?").arg(member.label()),
                  .consequence =
                      tr("They lose this console at once, and their support visits end. Their account and "
                         "their own organizations stay."),
                  .verb = tr("Remove"),
                  .isDangerous = true,
                  .reason = StaffQuestion::Reason::SeenByStaff,
                  .send = send}
        .ask(this);
}

} // namespace orgdesk

#include "moc_StaffPage.cpp"
