#include "ui/staff/plans/PlansPage.h"

#include "models/rows/Formats.h"
#include "models/rows/Loader.h"
#include "models/rows/ReferenceChoices.h"
#include "models/staff/PlanModels.h"
#include "models/staff/SupportSession.h"
#include "models/staff/SupportWords.h"
#include "ui/staff/questions/StaffQuestion.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Picker.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"

namespace orgdesk {
namespace {

QString fieldOfTerm(const CatalogCode &term)
{
    return CatalogCode::collectionOf(term.kind) + ':' + term.code;
}

} // namespace

PlansPage::PlansPage(SupportSession &session)
    : ListPage(tr("Plans")), m_api(session.client()), m_model(new PlanVersionsModel(session, this))
{
    setSubtitle(tr("Only a draft changes. An organization stays on its version until you change its plan."));
    filterBar().enableSearch(tr("Search plans"));
    setModel(m_model);
    setPrimaryCommand(
        {.name = "createPlan", .text = tr("New plan"), .icon = Icon::Add, .run = [this] { create(); }});
    addVersionCommands();
    setDetail(
        [this](DetailPane &pane, const QModelIndex &index) { describe(pane, m_model->at(index.row())); });

    auto *catalog = new Loader<QList<CatalogCode>>(
        this, [this] { return m_api.catalog(); },
        [this](const QList<CatalogCode> &codes) {
            m_catalog = codes;
            refreshDetail();
        });
    session.watch(catalog, [catalog] { catalog->refresh(); });
}

void PlansPage::addVersionCommands()
{
    const auto whileIt = [this](const QStringList &statuses) {
        return [this, statuses] { return !m_catalog.isEmpty() && statuses.contains(selected().status); };
    };
    addSingleRowCommand({.name = "editTerms",
                         .text = tr("Edit terms…"),
                         .icon = Icon::Edit,
                         .shortcut = Qt::Key_F2,
                         .run = [this] { editTerms(); },
                         .isAvailable = whileIt({"draft"})});
    addSingleRowCommand({.name = "publishPlan",
                         .text = tr("Publish…"),
                         .icon = Icon::Check,
                         .run = [this] { publish(); },
                         .isAvailable = whileIt({"draft"})});
    addSingleRowCommand({.name = "offerPlan",
                         .text = tr("Offer…"),
                         .icon = Icon::Globe,
                         .run = [this] { offer(); },
                         .isAvailable = whileIt({"published"})});
    addSingleRowCommand({.name = "draftVersion",
                         .text = tr("New version"),
                         .icon = Icon::Copy,
                         .run = [this] { draft(); },
                         .isAvailable = whileIt({"published", "retired"})});
    addSingleRowCommand({.name = "retirePlan",
                         .text = tr("Retire…"),
                         .icon = Icon::Archive,
                         .run = [this] { retire(); },
                         .isAvailable = whileIt({"published"})});
}

PlanVersion PlansPage::selected() const
{
    return m_model->at(selectedRows()).first();
}

// The limits and then the capabilities that are in use, or that the version has although they are deprecated.
QList<CatalogCode> PlansPage::termsFor(const PlanVersion &version) const
{
    QList<CatalogCode> terms;
    for (const CatalogCode::Kind kind : {CatalogCode::Kind::Limit, CatalogCode::Kind::Capability}) {
        for (const CatalogCode &code : m_catalog) {
            const bool isInVersion =
                version.limits.contains(code.code) || version.capabilityCodes.contains(code.code);
            if (code.kind == kind && (!code.isDeprecated || isInVersion))
                terms.append(code);
        }
    }
    return terms;
}

void PlansPage::describe(DetailPane &pane, const PlanVersion &version) const
{
    const Cell status = SupportWords::status(version.status);
    pane.setHeader(version.planName, tr("Version %1").arg(version.number), Icon::Plan);
    pane.addChip(status.text, *status.chip);
    pane.addFact(tr("Offered"), PlanVersionsModel::offerOf(version));
    pane.addFact(tr("Organizations"), formats::number(version.organizations));
    pane.addSection(tr("Terms"));
    for (const CatalogCode &term : termsFor(version)) {
        const QString included =
            version.capabilityCodes.contains(term.code) ? tr("Included") : tr("Not included");
        pane.addFact(SupportWords::catalogName(term.code, term.name),
                     term.kind == CatalogCode::Kind::Limit
                         ? SupportWords::limit(version.limits.value(term.code))
                         : included);
    }
}

void PlansPage::create()
{
    const auto addFields = [](Form &form) {
        form.addText("name", tr("Name"));
        form.addText("code", tr("Code"));
        form.setHint("code", tr("Lower-case letters and digits, such as chain. It cannot change."));
        form.require({"name", "code"});
    };
    const auto send = [this](const Form &form, const Justification &why) {
        return m_api.create(form.value("code"), form.value("name"), why)
            .then(this, [this](const PlanVersionId &id) { selectWhenLoaded(id.toString()); })
            .done();
    };
    StaffQuestion{.title = tr("New plan"),
                  .consequence = tr("It starts as a draft: edit its terms, publish it, and then offer it."),
                  .verb = tr("Create"),
                  .reason = StaffQuestion::Reason::Optional,
                  .addFields = addFields,
                  .send = send}
        .ask(this);
}

void PlansPage::draft()
{
    m_api.draft(selected().planId, {})
        .then(
            this, [this](const PlanVersionId &id) { selectWhenLoaded(id.toString()); }, toastFailure(this));
}

void PlansPage::editTerms()
{
    const PlanVersion version = selected();
    QList<CatalogCode> terms = termsFor(version);
    terms.removeIf([](const CatalogCode &term) { return term.isDeprecated; });

    const auto addFields = [&](Form &form) {
        for (const CatalogCode &term : std::as_const(terms)) {
            const QString name = SupportWords::catalogName(term.code, term.name);
            if (term.kind == CatalogCode::Kind::Limit)
                StaffQuestion::addLimitField(form, fieldOfTerm(term), name, version.limits.value(term.code));
            else
                form.addCheck(fieldOfTerm(term), name, version.capabilityCodes.contains(term.code));
        }
    };
    // Each term is a command of its own, which does nothing if the term is that way already.
    const auto send = [this, version, terms](const Form &form, const Justification &why) {
        Reply<Done> sent = Reply<Done>::ready({});
        for (const CatalogCode &term : terms) {
            const bool isLimit = term.kind == CatalogCode::Kind::Limit;
            const LimitValue limit = isLimit ? StaffQuestion::limitIn(form, fieldOfTerm(term)) : std::nullopt;
            const bool isIncluded = !form.value(fieldOfTerm(term)).isEmpty();
            if (isLimit && !limit && !version.limits.contains(term.code))
                continue;
            sent = sent.andThen(this, [=, this](const Done &) {
                return isLimit ? m_api.setLimit(version.id, term.code, limit, {why.reason})
                               : m_api.setCapability(version.id, term.code, isIncluded, {why.reason});
            });
        }
        return sent;
    };
    StaffQuestion{.title = tr("Terms of %1").arg(PlanVersionsModel::nameOf(version)),
                  .verb = tr("Save"),
                  .reason = StaffQuestion::Reason::Optional,
                  .addFields = addFields,
                  .send = send}
        .ask(this);
}

void PlansPage::publish()
{
    const PlanVersion version = selected();
    StaffQuestion{
        .title = tr("Publish %1?").arg(PlanVersionsModel::nameOf(version)),
        .consequence = tr("Its terms are then fixed. It is offered wherever the published version is, and "
                          "that one retires. No organization moves to it by itself."),
        .verb = tr("Publish"),
        .reason = StaffQuestion::Reason::Optional,
        .send = [this, version](const Form &,
                                const Justification &why) { return m_api.publish(version.id, why); }}
        .ask(this);
}

void PlansPage::offer()
{
    const PlanVersion version = selected();
    const auto addFields = [](Form &form) {
        form.addPicker("countryCodes", tr("Market"), reference::countries())
            ->setPlaceholderText(tr("Every market"));
        form.addChoice(
            "audience", tr("Offered to"),
            {{"public", tr("Anyone")}, {"staff", tr("Staff only")}, {"paused", tr("Nobody, for now")}});
        StaffQuestion::addEndField(form, "availableUntil", tr("Stop offering it after a date"));
    };
    const auto send = [this, version](const Form &form, const Justification &why) {
        const bool isPaused = form.value("audience") == "paused";
        return m_api.offer(version.id,
                           {form.value("countryCodes"), isPaused ? QString("staff") : form.value("audience"),
                            isPaused, StaffQuestion::endIn(form, "availableUntil")},
                           why);
    };
    StaffQuestion{.title = tr("Offer %1").arg(PlanVersionsModel::nameOf(version)),
                  .consequence =
                      tr("This decides who can choose it from now on. Organizations that have it keep it."),
                  .verb = tr("Save"),
                  .reason = StaffQuestion::Reason::Optional,
                  .addFields = addFields,
                  .send = send}
        .ask(this);
}

void PlansPage::retire()
{
    const PlanVersion version = selected();
    StaffQuestion{.title = tr("Retire %1?").arg(PlanVersionsModel::nameOf(version)),
                  .consequence = tr("It is never offered again. Organizations that have it keep it."),
                  .verb = tr("Retire"),
                  .isDangerous = true,
                  .reason = StaffQuestion::Reason::Optional,
                  .send = [this, version](const Form &,
                                          const Justification &why) { return m_api.retire(version.id, why); }}
        .ask(this);
}

} // namespace orgdesk

#include "moc_PlansPage.cpp"
