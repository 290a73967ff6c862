#include "ui/account/AccountDialog.h"

#include "api/contract/problems/FoundationProblems.h"
#include "models/session/Account.h"
#include "ui/account/AccountTabs.h"
#include "ui/shell/Desktop.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/forms/ElevationPrompt.h"

#include <QStackedWidget>
#include <QTabBar>

namespace orgdesk {

AccountDialog::AccountDialog(Account &account, Desktop &desktop, QWidget *parent)
    : QDialog(parent), m_account(account), m_desktop(desktop), m_client(account.connection()),
      m_banner(new Banner)
{
    using namespace layouts;
    setObjectName("account");
    setWindowTitle(tr("My account"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 600);
    askForElevationIn(this, m_client, account);

    auto *tabs = new QTabBar;
    auto *stack = new QStackedWidget;
    tabs->setObjectName("accountTabs");
    tabs->setAccessibleName(tr("Sections"));
    tabs->setExpanding(false);
    const auto addTab = [&](const QString &title, QWidget *tab) {
        tabs->addTab(title);
        stack->addWidget(tab);
    };
    addTab(tr("Profile"), new ProfileTab(*this));
    addTab(tr("Security"), new SecurityTab(*this));
    addTab(tr("Sessions"), new SessionsTab(*this));
    addTab(tr("Organizations"), new OrganizationsTab(*this));

    auto *avatar = new Avatar(account.person().label(), 48);
    auto *name = (new Label(account.person().label(), Label::Kind::Heading))->elided();
    const bool isLocal = !desktop.localDataFolder(account).isEmpty();
    auto *server = new Label(isLocal ? tr("Your account on this computer")
                                     : tr("Your account on %1").arg(account.serverUrl().host()),
                             Label::Kind::Muted);
    auto *close = (new Button("close", tr("Close")))->onClick([this] { accept(); });
    setLayout(column(
        {padded({24, 24, 24, 0}, column({row({avatar, grow(column({name, server}, 2))}, 16), tabs}, 16)),
         grow(stack), divider(),
         padded({24, 14, 24, 14}, row({grow(widgetOf(column({m_banner}))), close}, 16))},
        0));

    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(tabs, &QTabBar::currentChanged, m_banner, &Banner::clear);
    connect(&m_client, &ApiClient::changed, &account, &Account::reloadPerson);
    connect(&account, &Account::signedOut, this, &QDialog::reject);
    connect(&account, &Account::personChanged, this, [&account, avatar, name] {
        avatar->setName(account.person().label());
        name->setText(account.person().label());
    });
}

void AccountDialog::announce(const QString &sentence)
{
    m_banner->showMessage(Tone::Success, sentence);
}

void AccountDialog::announceWhenAccepted(QDialog *form, const QString &sentence)
{
    connect(form, &QDialog::accepted, this, [this, sentence] { announce(sentence); });
}

FailureHandler AccountDialog::failureHandler()
{
    return [this](const Failure &failure) {
        if (!failure.is(problems::ElevationRequired)) // They chose not to go on.
            m_banner->showFailure(failure);
    };
}

} // namespace orgdesk
