#include "ui/staff/plans/CatalogPage.h"

#include "models/staff/PlanModels.h"
#include "models/staff/SupportSession.h"
#include "models/staff/SupportWords.h"
#include "ui/staff/questions/StaffQuestion.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"

namespace orgdesk {

CatalogPage::CatalogPage(SupportSession &session)
    : ListPage(tr("Catalogue")), m_api(session.client()), m_model(new CatalogModel(session, this))
{
    setSubtitle(tr("What roles and plans are made of, by the codes that tills and other services check."));
    filterBar().enableSearch(tr("Search the catalogue"));
    setModel(m_model);
    setPrimaryCommand({.name = "declareCode", .text = tr("Declare a code"), .icon = Icon::Add, .run = [this] {
                           declare();
                       }});
    addSingleRowCommand({.name = "deprecateCode",
                         .text = tr("Deprecate…"),
                         .icon = Icon::Archive,
                         .run = [this] { deprecate(); },
                         .isAvailable =
                             [this] {
                                 return selected().kind != CatalogCode::Kind::Permission
                                        && !selected().isDeprecated;
                             }});
    setDetail([this](DetailPane &pane, const QModelIndex &index) {
        const CatalogCode &code = m_model->at(index.row());
        pane.setHeader(SupportWords::catalogName(code.code, code.name), CatalogModel::nameOf(code.kind),
                       code.kind == CatalogCode::Kind::Permission ? Icon::Role : Icon::Plan);
        pane.addFact(tr("Code"), code.code);
    });
}

CatalogCode CatalogPage::selected() const
{
    return m_model->at(selectedRows()).first();
}

void CatalogPage::declare()
{
    using Kind = CatalogCode::Kind;
    const auto kindIn = [](const Form &form) { return Kind(form.value("kind").toInt()); };
    const auto addFields = [kindIn](Form &form) {
        QList<Choice> kinds;
        for (const Kind kind : {Kind::Permission, Kind::Capability, Kind::Limit})
            kinds.append({QString::number(int(kind)), CatalogModel::nameOf(kind)});
        form.addChoice("kind", tr("Kind"), kinds, kinds.first().value);
        form.addText("name", tr("Name"));
        form.addText("code", tr("Code"));
        form.setHint("code", tr("Lower-case words joined by dots, such as sales.refund. It cannot change."));
        form.addCheck("delegable", tr("Owners may put it in a custom role"), true);
        form.require({"name", "code"});
        connect(&form, &Form::edited, &form,
                [&form, kindIn] { form.setFieldVisible("delegable", kindIn(form) == Kind::Permission); });
    };
    const auto send = [this, kindIn](const Form &form, const Justification &why) {
        return m_api.declare({.kind = kindIn(form),
                              .code = form.value("code"),
                              .name = form.value("name"),
                              .isDelegable = !form.value("delegable").isEmpty()},
                             why);
    };
    StaffQuestion{.title = tr("Declare a code"),
                  .consequence =
                      tr("Every owner holds a new permission at once. A capability or a limit does nothing "
                         "until a plan or an override has it."),
                  .verb = tr("Declare"),
                  .reason = StaffQuestion::Reason::Optional,
                  .addFields = addFields,
                  .send = send}
        .ask(this);
}

void CatalogPage::deprecate()
{
    const CatalogCode code = selected();
    StaffQuestion{
        .title = tr("Deprecate “%1”?").arg(SupportWords::catalogName(code.code, code.name)),
        .consequence = tr(
            "It keeps working where it is, but no new plan version or override can have it. This cannot be undone."),
        .verb = tr("Deprecate"),
        .isDangerous = true,
        .reason = StaffQuestion::Reason::Optional,
        .send = [this, code](const Form &, const Justification &why) { return m_api.deprecate(code, why); }}
        .ask(this);
}

} // namespace orgdesk

#include "moc_CatalogPage.cpp"
