// The versions and licences, and a report to paste into a request for help.
#pragma once

#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class Account;

class AboutDialog : public FormDialog
{
    Q_OBJECT

public:
    // The report names each account's server, and never its person or tokens.
    AboutDialog(const QList<Account *> &accounts, const QString &keychainState, QWidget *parent);

private:
    QStringList m_report;
};

} // namespace orgdesk
