// The tab of Settings where an owner sets the rules for codes and authenticator apps.
#pragma once

#include "api/contract/SignInPolicy.h"
#include "ui/widgets/basics/Card.h"

#include <QCoreApplication>

namespace orgdesk {

class Button;
class Form;
class TenantSession;

class SignInPolicySection : public Card
{
    Q_DECLARE_TR_FUNCTIONS(SignInPolicySection)

public:
    explicit SignInPolicySection(TenantSession &session);

private:
    void addFields();
    void addNumber(int SignInPolicy::*value, const QString &label);
    void display(const SignInPolicy &policy);
    SignInPolicy entered() const;
    void updateButtons();

    Form *m_form;
    Button *m_save;
    Button *m_restore;
    SignInPolicy m_saved;
};

} // namespace orgdesk
