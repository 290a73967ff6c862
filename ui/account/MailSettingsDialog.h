// Where whoever runs a local server enters, tries and saves the mail server that it sends through.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/account/MailConfiguration.h"
#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class Account;

class MailSettingsDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(MailSettingsDialog)

public:
    // Reads the settings in force, and opens on them.
    static void load(Account &account, QWidget *parent, std::function<void()> onChanged);

private:
    MailSettingsDialog(Account &account, const MailConfiguration &current, QWidget *parent);

    static QString explain(const MailTestResult &result);

    void addServerFields(const MailConfiguration &current);
    MailServer entered() const;
    void sendTest();
    void stopSending();

    ApiClient m_client;
    bool m_isFixed;
};

} // namespace orgdesk
