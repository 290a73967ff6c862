#include "ui/staff/organizations/EntitlementsView.h"

#include "models/rows/Formats.h"
#include "models/staff/SupportWords.h"
#include "ui/staff/organizations/EntitlementActions.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

namespace orgdesk {

EntitlementsView::EntitlementsView() : m_entries(layouts::column({}, 16))
{
    setObjectName("entitlements");
    setLayout(m_entries);
}

void EntitlementsView::present(const Entitlements &entitlements,
                               std::shared_ptr<const EntitlementActions> actions)
{
    m_actions = std::move(actions);
    layouts::clear(m_entries);
    m_entries->addWidget(createPlanEntry(entitlements));
    m_entries->addWidget(layouts::divider());
    for (const Entitlements::Limit &limit : entitlements.limits)
        m_entries->addWidget(createLimitEntry(limit));
    m_entries->addWidget(layouts::divider());
    for (const Entitlements::Capability &capability : entitlements.capabilities)
        m_entries->addWidget(createCapabilityEntry(capability));
}

QWidget *EntitlementsView::createPlanEntry(const Entitlements &entitlements) const
{
    using namespace layouts;
    const QString version = QString::number(entitlements.versionNumber);
    const QString since = formats::date(entitlements.startedAt);
    const QString period =
        entitlements.lapsesAt.isValid()
            ? tr("Version %1, from %2 until %3").arg(version, since, formats::date(entitlements.lapsesAt))
            : tr("Version %1, since %2").arg(version, since);
    const Cell status = SupportWords::status(entitlements.status);
    const bool isSuspended = entitlements.status == "suspended";

    auto *name = (new Label(entitlements.planName, Label::Kind::Heading))->unwrapped();
    return widgetOf(
        row({grow(column({row({name, new Chip(status.text, *status.chip), Stretch}),
                          new Label(period, Label::Kind::Small)},
                         2)),
             createButton("toggleSubscription",
                          isSuspended ? tr("Reactivate subscription…") : tr("Suspend subscription…"),
                          tr("Subscription"),
                          [isSuspended](const EntitlementActions &actions) {
                              actions.setSubscriptionSuspended(!isSuspended);
                          }),
             createButton(
                 "changePlan", tr("Change plan…"), tr("Subscription"),
                 [entitlements](const EntitlementActions &actions) { actions.changePlan(entitlements); })},
            12));
}

QWidget *EntitlementsView::createLimitEntry(const Entitlements::Limit &limit) const
{
    using namespace layouts;
    const QString name = SupportWords::catalogName(limit.code, limit.name);
    const QString used = formats::number(limit.used.value_or(0));
    auto *meter = new Meter;
    if (!limit.used)
        meter->set(tr("%1: %2").arg(name, SupportWords::limit(limit.value)), 0, std::nullopt);
    else if (limit.value)
        meter->set(tr("%1: %2 of %3").arg(name, used, formats::number(*limit.value)), *limit.used,
                   *limit.value);
    else
        meter->set(tr("%1: %2, with no limit").arg(name, used), *limit.used, std::nullopt);

    QWidget *note = nullptr;
    QWidget *end = nullptr;
    if (!limit.exception.id.isNull()) {
        note = new Label(describe(limit.exception, SupportWords::limit(limit.planValue)), Label::Kind::Small);
        end = createButton("endOverride:" + limit.code, tr("End override…"), name,
                           [limit](const EntitlementActions &actions) { actions.revokeOverride(limit); });
    }
    meter->setFixedWidth(fontMetrics().height() * 17);
    return widgetOf(column(
        {row({meter, Stretch, end,
              createButton("changeLimit:" + limit.code, tr("Change…"), name,
                           [limit](const EntitlementActions &actions) { actions.overrideLimit(limit); })},
             12),
         note},
        4));
}

QWidget *EntitlementsView::createCapabilityEntry(const Entitlements::Capability &capability) const
{
    using namespace layouts;
    const QString name = SupportWords::catalogName(capability.code, capability.name);
    QWidget *note = nullptr;
    QWidget *button = nullptr;
    if (capability.exception.id.isNull()) {
        button = createButton(
            "overrideCapability:" + capability.code, capability.isInPlan ? tr("Withhold…") : tr("Grant…"),
            name,
            [capability](const EntitlementActions &actions) { actions.overrideCapability(capability); });
    } else {
        note = new Label(
            describe(capability.exception, capability.isInPlan ? tr("Included") : tr("Not included")),
            Label::Kind::Small);
        button = createButton(
            "endOverride:" + capability.code, tr("End override…"), name,
            [capability](const EntitlementActions &actions) { actions.revokeOverride(capability); });
    }
    auto *state = capability.isEnabled ? new Chip(tr("On"), Tone::Success) : new Chip(tr("Off"));
    return widgetOf(column({row({state, grow(new Label(name)), button}), note}, 4));
}

QWidget *EntitlementsView::createButton(const QString &name, const QString &text, const QString &about,
                                        const std::function<void(const EntitlementActions &)> &run) const
{
    if (!m_actions)
        return nullptr;
    auto *button = new Button(name, text, ButtonKind::Link);
    button->setAccessibleName(tr("%1: %2").arg(about, text));
    return button->onClick([actions = m_actions, run] { run(*actions); });
}

QString EntitlementsView::describe(const Entitlements::Override &exception, const QString &planSays)
{
    if (!exception.expiresAt.isValid())
        return tr("Set by support (the plan says: %1). Reason: %2").arg(planSays, exception.reason);
    return tr("Set by support until %1 (the plan says: %2). Reason: %3")
        .arg(formats::date(exception.expiresAt), planSays, exception.reason);
}

} // namespace orgdesk
