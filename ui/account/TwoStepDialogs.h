// Setting up an authenticator app, and handing over the recovery codes that stand in for it.
#pragma once

#include "api/contract/account/AccountDetails.h"
#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class AccountDialog;

class TotpSetUpDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(TotpSetUpDialog)

public:
    TotpSetUpDialog(AccountDialog &owner, const TotpEnrolment &enrolment);
};

class RecoveryCodesDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(RecoveryCodesDialog)

public:
    RecoveryCodesDialog(AccountDialog &owner, const QStringList &codes);

private:
    void saveTo(const QString &path);

    QString m_text;
};

} // namespace orgdesk
