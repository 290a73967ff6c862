#include "ui/start/NewOrganizationStep.h"

#include "api/client/session/MyOrganizationsApi.h"
#include "api/contract/problems/PlatformProblems.h"
#include "models/rows/Formats.h"
#include "models/rows/ReferenceChoices.h"
#include "models/session/Account.h"
#include "ui/start/StartWindow.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/forms/Picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRegularExpression>

namespace orgdesk {
namespace {

QString codeForName(const QString &name)
{
    static const QRegularExpression other("[^a-z0-9]+");
    static const QRegularExpression apostrophe("['’]");
    return formats::folded(name)
        .remove(apostrophe)
        .replace(other, " ")
        .left(40)
        .trimmed()
        .replace(u' ', u'-');
}

} // namespace

NewOrganizationStep::NewOrganizationStep(StartWindow &window)
    : Step("newOrganizationStep", tr("Create an organization")), m_window(window)
{
    const QString home = reference::systemCountry();
    form().beginRow();
    QLineEdit *name = form().addText("name", tr("Name"));
    QLineEdit *code = form().addText("code", tr("Short code"));
    form().endRow();
    addVerticals();
    form().beginRow();
    Picker *country = form().addPicker("countryCode", tr("Country"), reference::countries(), home);
    Picker *currency = form().addPicker("defaultCurrency", tr("Currency"), reference::currencies(),
                                        reference::currencyOf(home));
    form().endRow();
    form().beginRow();
    form().addChoice("defaultLocale", tr("Language of messages"), reference::languages(),
                     reference::nearestLanguage(QLocale().name()));
    m_plan = form().addChoice("planOfferingId", tr("Plan"), {});
    form().endRow();
    form().require({"name", "code", "countryCode", "defaultCurrency", "planOfferingId"});
    form().showBeside("code", problems::OrganizationCodeTaken);

    name->setMaxLength(200);
    connect(name, &QLineEdit::textChanged, code, [code](const QString &text) {
        if (!code->isModified())
            code->setText(codeForName(text));
    });
    connect(country, &Picker::chosen, this, [this, currency](const Choice &chosen) {
        if (chosen.value.isEmpty())
            return;
        currency->setValue(reference::currencyOf(chosen.value));
        loadPlans();
    });
    connect(m_plan, &QComboBox::currentIndexChanged, this, [this](int index) {
        const std::optional<int> seats = m_plans.value(index).seats;
        form().setHint("planOfferingId",
                       seats ? tr("Up to %n member(s).", nullptr, *seats) : tr("Any number of members."));
    });
    loadPlans();

    setMainButton(tr("Create organization"), [this] { create(); });
    addLink("back", tr("Back"), [&window] { window.advance(); });
}

void NewOrganizationStep::addVerticals()
{
    QLayout *boxes = layouts::flow({}, 20);
    for (const Choice &vertical : QList<Choice>{
             {"restaurant", tr("Restaurants")}, {"retail", tr("Shops")}, {"hospitality", tr("Hotels")}}) {
        m_verticals.append(new QCheckBox(vertical.text));
        m_verticals.last()->setObjectName(vertical.value);
        boxes->addWidget(m_verticals.last());
    }
    m_verticals.first()->setChecked(true);
    form().add("verticalCodes", tr("What do you run?"), layouts::widgetOf(boxes));
    form().setHint("verticalCodes", tr("This decides which roles you can give. You can change it later."));
}

void NewOrganizationStep::loadPlans()
{
    const QString country = form().value("countryCode");
    MyOrganizationsApi(m_window.account()->client())
        .plans(country)
        .then(
            this,
            [this, country](const QList<OfferedPlan> &plans) {
                if (country == form().value("countryCode"))
                    showPlans(plans);
            },
            [this](const Failure &failure) {
                form().banner().showFailure(failure);
                form().banner().setAction(tr("Retry"), [this] {
                    form().clearErrors();
                    loadPlans();
                });
            });
}

// The plan that was chosen stays chosen. Failing that, someone who is offered one without limits gets it.
void NewOrganizationStep::showPlans(const QList<OfferedPlan> &plans)
{
    const QString chosen = m_plans.value(m_plan->currentIndex()).code;
    m_plan->clear();
    m_plans = plans;
    int preferred = 0;
    for (const OfferedPlan &plan : plans) {
        if (chosen.isEmpty() ? !plan.seats : plan.code == chosen)
            preferred = m_plan->count();
        m_plan->addItem(plan.name, plan.id.toString());
    }
    m_plan->setCurrentIndex(preferred);
    if (plans.isEmpty())
        form().setError("countryCode", tr("No plan is offered in this country."));
}

void NewOrganizationStep::create()
{
    NewOrganization organization{.code = form().value("code"),
                                 .name = form().value("name"),
                                 .countryCode = form().value("countryCode"),
                                 .currency = form().value("defaultCurrency"),
                                 .locale = form().value("defaultLocale"),
                                 .businessUnitCode = "main",
                                 .businessUnitName = form().value("name"),
                                 .verticalCodes = {},
                                 .planOfferingId =
                                     PlanOfferingId::fromString(form().value("planOfferingId"))};
    for (const QCheckBox *vertical : std::as_const(m_verticals)) {
        if (vertical->isChecked())
            organization.verticalCodes.append(vertical->objectName());
    }
    if (organization.verticalCodes.isEmpty())
        return form().setError("verticalCodes", tr("Choose at least one."));

    // The same answers keep their key, so that trying again after a lost reply makes no second organization.
    if (organization.toJson() != m_lastSent)
        m_idempotencyKey = AnyId::random().toString();
    m_lastSent = organization.toJson();
    form().submit(MyOrganizationsApi(m_window.account()->client()).create(organization, m_idempotencyKey),
                  [this](OrganizationId created) { m_window.enter(created); });
}

} // namespace orgdesk
