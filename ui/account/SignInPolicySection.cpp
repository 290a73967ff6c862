#include "ui/account/SignInPolicySection.h"

#include "api/client/account/SignInPolicyApi.h"
#include "models/rows/Loader.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Form.h"
#include "ui/widgets/pages/StateView.h"

#include <QComboBox>
#include <QSpinBox>

namespace orgdesk {

SignInPolicySection::SignInPolicySection(TenantSession &session)
    : Card(tr("Sign-in rules"),
           tr("They apply to every active member. Someone who belongs to several organizations "
              "gets the strictest of their rules.")),
      m_form(new Form), m_save(new Button("savePolicy", tr("Save"), ButtonKind::Primary)),
      m_restore(new Button("restoreDefaults", tr("Restore defaults")))
{
    using namespace layouts;
    addFields();
    display(m_saved);

    auto *loader = new Loader<SignInPolicy>(
        this, [&session] { return SignInPolicyApi(session.client()).current(); },
        [this](const SignInPolicy &policy) {
            if (entered() == m_saved) // Otherwise it would undo what is being typed.
                display(policy);
            m_saved = policy;
            updateButtons();
        });
    loader->follow(session, Topic::Organization);
    auto *view = new StateView(widgetOf(column({m_form, row({m_restore, Stretch, m_save})}, 24)), loader);
    view->setCompact();
    body()->addWidget(view);

    m_restore->onClick([this] { display({}); });
    m_save->onClick([this, &session] {
        m_form->clearErrors();
        m_form->submit(SignInPolicyApi(session.client()).save(entered()), [this, sent = entered()] {
            m_saved = sent;
            updateButtons();
            showToast(this, tr("The sign-in rules are saved."));
        });
    });
    connect(m_form, &Form::edited, this, &SignInPolicySection::updateButtons);
    connect(m_form, &Form::busyChanged, this, &SignInPolicySection::updateButtons);
}

void SignInPolicySection::addFields()
{
    const auto addGroup = [this](const QString &title, const QString &explanation) {
        m_form->addWidget(layouts::divider());
        m_form->addWidget(layouts::widgetOf(layouts::column(
            {new Label(title, Label::Kind::Strong), new Label(explanation, Label::Kind::Muted)}, 4)));
        m_form->beginRow();
    };

    addGroup(tr("Codes sent by email or WhatsApp"),
             tr("For resetting a password, and for adding an email or phone."));
    addNumber(&SignInPolicy::codeLength, tr("Digits"));
    addNumber(&SignInPolicy::codeLifetimeMinutes, tr("Minutes until it expires"));
    addNumber(&SignInPolicy::codeAttempts, tr("Attempts allowed"));
    m_form->endRow();

    addGroup(tr("Authenticator apps"),
             tr("For apps that are set up from now on; those in use keep working. Some apps "
                "understand only the defaults."));
    addNumber(&SignInPolicy::totpDigits, tr("Digits"));
    addNumber(&SignInPolicy::totpPeriodSeconds, tr("Seconds between codes"));
    QList<Choice> algorithms;
    for (const QString &name : SignInPolicy::totpAlgorithms())
        algorithms.append({name, name});
    m_form->addChoice("totpAlgorithm", tr("Algorithm"), algorithms);
    m_form->endRow();
}

void SignInPolicySection::addNumber(int SignInPolicy::*value, const QString &label)
{
    const SignInPolicy::Rule &rule =
        *std::ranges::find(SignInPolicy::rules(), value, &SignInPolicy::Rule::value);
    m_form->addNumber(QLatin1String(rule.name), label, rule.minimum, rule.minimum, rule.maximum);
    m_form->setHint(QLatin1String(rule.name), tr("From %1 to %2").arg(rule.minimum).arg(rule.maximum));
}

void SignInPolicySection::display(const SignInPolicy &policy)
{
    for (const SignInPolicy::Rule &rule : SignInPolicy::rules())
        m_form->findChild<QSpinBox *>(QLatin1String(rule.name))->setValue(policy.*rule.value);
    m_form->findChild<QComboBox *>("totpAlgorithm")->setCurrentText(policy.totpAlgorithm);
}

SignInPolicy SignInPolicySection::entered() const
{
    SignInPolicy policy{.totpAlgorithm = m_form->value("totpAlgorithm")};
    for (const SignInPolicy::Rule &rule : SignInPolicy::rules())
        policy.*rule.value = m_form->value(QLatin1String(rule.name)).toInt();
    return policy;
}

void SignInPolicySection::updateButtons()
{
    m_save->setEnabled(entered() != m_saved && !m_form->isBusy());
    m_restore->setEnabled(entered() != SignInPolicy());
}

} // namespace orgdesk
