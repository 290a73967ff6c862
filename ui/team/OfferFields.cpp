#include "ui/team/OfferFields.h"

#include "api/client/team/RolesApi.h"
#include "models/rows/Formats.h"
#include "models/team/TeamLabels.h"
#include "ui/team/ScopePicker.h"
#include "ui/theme/Style.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/forms/DateField.h"
#include "ui/widgets/forms/Form.h"

#include <QCheckBox>

namespace orgdesk {

OfferFields::OfferFields(Form &form, ApiClient &client, Asks asks, const QString &prefix, QWidget *heading)
    : QObject(&form), m_form(form), m_client(client), m_prefix(prefix), m_heading(heading),
      m_scope(new ScopePicker(client))
{
    if (heading)
        form.addWidget(heading);
    form.beginRow();
    form.add(field("scope"), asks == Asks::Scope ? tr("New place") : tr("Where"), m_scope);
    if (asks == Asks::WholeOffer)
        m_role = form.addPicker(field("roleId"), tr("Role"), {});
    form.endRow();
    if (m_role) {
        m_missingRoles = (new Label({}, Label::Kind::Small))->named(field("missingRoles"));
        form.addWidget(m_missingRoles);
    }
    form.addCheck(field("scope.includeDescendants"), tr("Also at the outlets inside it"));
    if (m_role) {
        form.beginRow();
        form.addCheck(field("temporary"), tr("Temporary, with a last day"))
            ->setMinimumHeight(Style::controlHeight());
        form.addDate(field("endsOn"), {}, QDate::currentDate().addMonths(1))
            ->setAccessibleName(tr("Last day"));
        form.endRow();
    }
    form.require({field("scope"), field("roleId")});

    connect(&form, &Form::edited, this, &OfferFields::handleEdit);
    showWhatApplies();
    loadRoles();
}

std::optional<Scope> OfferFields::scope() const
{
    std::optional<Scope> scope = m_scope->scope();
    if (scope && m_scope->hasDescendants())
        scope->includeDescendants = !m_form.value(field("scope.includeDescendants")).isEmpty();
    return scope;
}

Offer OfferFields::offer() const
{
    const bool isTemporary = !m_form.value(field("temporary")).isEmpty();
    return {RoleId::fromString(m_role->value()), scope().value(),
            isTemporary ? QDate::fromString(m_form.value(field("endsOn")), Qt::ISODate) : QDate()};
}

void OfferFields::setShown(bool isShown)
{
    m_isShown = isShown;
    showWhatApplies();
}

void OfferFields::handleEdit(const QString &name)
{
    showWhatApplies();
    if (name.startsWith(field("scope")))
        loadRoles();
}

void OfferFields::showWhatApplies()
{
    m_form.setFieldVisible(field("scope"), m_isShown);
    m_form.setFieldVisible(field("scope.includeDescendants"), m_isShown && m_scope->hasDescendants());
    if (m_heading)
        m_heading->setVisible(m_isShown);
    if (m_role) {
        m_form.setFieldVisible(field("roleId"), m_isShown);
        m_missingRoles->setVisible(m_isShown && !m_missingRoles->text().isEmpty());
        m_form.setFieldVisible(field("temporary"), m_isShown);
        m_form.setFieldVisible(field("endsOn"), m_isShown && !m_form.value(field("temporary")).isEmpty());
    }
}

// A role that was chosen stays while the place is being retyped, and afterwards if the new place offers it
// too.
void OfferFields::loadRoles()
{
    if (!m_role)
        return;
    const int generation = ++m_generation;
    const std::optional<Scope> place = scope();
    m_role->setPlaceholderText(place ? tr("Choose a role") : tr("Choose the place first"));
    m_missingRoles->showText({});
    if (!place)
        return;
    RolesApi(m_client).offerable(*place).then(
        this,
        [this, generation, place](const QList<Role> &roles) {
            if (generation != m_generation)
                return;
            QList<Choice> choices;
            for (const Role &role : roles)
                choices.append({role.id.toString(), roleLabel(role.code, role.name)});
            m_role->setChoices(choices);
            if (place->kind == Scope::Kind::Organization)
                return;
            RolesApi(m_client).offerable(Scope()).then(this, [=, this](const QList<Role> &anywhere) {
                if (generation == m_generation)
                    explainMissingRoles(roles, anywhere);
            });
        },
        [this, generation](const Failure &failure) {
            if (generation == m_generation)
                m_form.setError(field("roleId"), failure.message());
        });
}

// Only someone who manages the whole team is told which roles the organization offers elsewhere.
void OfferFields::explainMissingRoles(const QList<Role> &here, const QList<Role> &anywhere)
{
    QSet<QString> verticalsHere;
    for (const Role &role : here)
        verticalsHere.insert(role.verticalCode);
    verticalsHere.remove({});
    QStringList missing;
    for (const Role &role : anywhere) {
        if (!role.verticalCode.isEmpty() && !verticalsHere.contains(role.verticalCode))
            missing.append(roleLabel(role.code, role.name));
    }

    const QString rule = tr(
        "Restaurant and shop roles need a business unit with that vertical, which an owner sets in Structure.");
    if (!missing.isEmpty())
        m_missingRoles->setText(tr("Not offered here: %1.").arg(formats::list(missing)) + u' ' + rule);
    else if (anywhere.isEmpty() && verticalsHere.isEmpty())
        m_missingRoles->setText(rule);
    showWhatApplies();
}

} // namespace orgdesk
