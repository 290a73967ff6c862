#include "ui/start/OrganizationsStep.h"

#include "api/client/session/MyOrganizationsApi.h"
#include "api/client/session/SessionApi.h"
#include "models/rows/Loader.h"
#include "models/session/Account.h"
#include "ui/shell/Desktop.h"
#include "ui/start/JoinSteps.h"
#include "ui/start/NewOrganizationStep.h"
#include "ui/start/StartWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Card.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/pages/StateView.h"

#include <QLineEdit>

namespace orgdesk {
namespace {

constexpr int OrganizationsListed = 4;

} // namespace

OrganizationsStep::OrganizationsStep(StartWindow &window, bool entersTheOnlyOne)
    : Step("organizationsStep", tr("Your organizations")), m_window(window), m_search(new QLineEdit),
      m_list(layouts::column())
{
    using namespace layouts;
    Account &account = *window.account();
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by name or code"));
    m_search->setAccessibleName(m_search->placeholderText());
    connect(m_search, &QLineEdit::textChanged, this, &OrganizationsStep::fillList);

    auto *loader = new Loader<QList<MyOrganization>>(
        this, [&account] { return MyOrganizationsApi(account.client()).all(); },
        [this, &account, entersTheOnlyOne](const QList<MyOrganization> &organizations) {
            // Staff may have come for the support console.
            if (entersTheOnlyOne && organizations.size() == 1
                && (m_window.isLocal() || !account.person().isStaff))
                return m_window.enter(organizations.first().id);
            showOrganizations(organizations);
        });
    connect(&account.client(), &ApiClient::changed, loader, [loader] { loader->refresh(); });
    SessionApi(account.client()).serverInfo().then(this, [this, &account](const ServerInfo &server) {
        m_mayCreate = !server.isByInvitation || account.person().isStaff;
        if (!m_mayCreate)
            fillList(m_search->text());
    });

    auto *states = new StateView(widgetOf(column({m_search, m_list})), loader);
    states->setCompact();
    form().addWidget(states);

    if (account.person().isStaff) {
        addLink("openSupport", tr("Support console"), [&window, &account] {
            window.desktop().openSupport(account);
            window.close();
        });
    }
    addLink("openAccount", tr("My account"),
            [&window, &account] { window.desktop().showAccount(account, &window); });
    addLink("showServers", tr("Another server"), [&window] { window.showServers(); });
    addLink("signOut", tr("Sign out"), [&account] { account.signOut(); });
}

void OrganizationsStep::showOrganizations(const QList<MyOrganization> &organizations)
{
    const SessionContext::Person &person = m_window.account()->person();
    if (organizations.isEmpty()) {
        setHeading(tr("Welcome, %1").arg(person.label()), tr("You are not in an organization yet."));
    } else {
        setHeading(tr("Your organizations"),
                   tr("Signed in as %1 on %2.").arg(person.identifiers.value(0), m_window.serverLabel()));
    }
    m_organizations.clear();
    for (const MyOrganization &organization : organizations)
        m_organizations.append({organization.id.toString(), organization.name, organization.code});
    m_search->setVisible(organizations.size() > OrganizationsListed);
    fillList(m_search->text());
}

void OrganizationsStep::fillList(const QString &search)
{
    layouts::clear(m_list);
    const auto add = [this](CardButton *card, auto run) {
        connect(card, &QAbstractButton::clicked, this, run);
        m_list->addWidget(card);
    };
    const QList<Choice> matches = matchingChoices(m_organizations, search);
    for (const Choice &organization : matches.mid(0, 50)) {
        auto *badge = new Avatar(organization.text, 40);
        badge->setBadgeColor(theme::organizationColor(organization.value));
        add(new CardButton("organization-" + organization.subtitle, badge, organization.text,
                           organization.subtitle),
            [this, id = OrganizationId::fromString(organization.value)] { m_window.enter(id); });
    }
    if (!search.isEmpty()) {
        if (matches.isEmpty())
            m_list->addWidget(new Label(tr("Nothing matches"), Label::Kind::Muted));
        return;
    }
    const Tone tone = m_organizations.isEmpty() ? Tone::Accent : Tone::Neutral;
    if (m_mayCreate) {
        add(new CardButton("createOrganization", new IconMark(Icon::Add, tone, 40),
                           tr("Create an organization"), tr("You will be its owner.")),
            [this] { m_window.showStep(new NewOrganizationStep(m_window)); });
    }
    add(new CardButton("joinWithLink", new IconMark(Icon::Link, tone, 40), tr("Join with a link"),
                       tr("Someone invited you to their team.")),
        [this] { m_window.showStep(new LinkStep(m_window)); });
}

} // namespace orgdesk
