#include "ui/start/JoinSteps.h"

#include "api/client/session/MyOrganizationsApi.h"
#include "models/rows/Formats.h"
#include "models/session/Account.h"
#include "models/team/TeamLabels.h"
#include "ui/shell/Desktop.h"
#include "ui/start/CredentialSteps.h"
#include "ui/start/StartWindow.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Card.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/pages/DetailPane.h"

#include <QLineEdit>

namespace orgdesk {

LinkStep::LinkStep(StartWindow &window)
    : Step("linkStep", tr("Join with a link"), tr("Paste the link from the invitation that you were sent."))
{
    form().addText("link", tr("Invitation link"))->setPlaceholderText("https://…/join#token=…");
    form().require({"link"});
    setMainButton(tr("Continue"), [this, &window] {
        const JoinLink link = JoinLink::parse(form().value("link"));
        if (link.refusal.isEmpty())
            window.openInvitation(link);
        else
            form().setError("link", link.refusal);
    });
    addLink("back", tr("Back"), [&window] { window.dropInvitation(); });
}

OfferStep::OfferStep(StartWindow &window) : Step("offerStep", tr("Your invitation")), m_window(window)
{
    const auto addWayOut = [this] {
        addLink("notNow", tr("Not now"), [this] { m_window.dropInvitation(); });
    };
    form().submit(
        MyOrganizationsApi(window.account()->client()).preview(window.invitation()->token),
        [this, addWayOut](const JoinOffer &offer) {
            showOffer(offer);
            addWayOut();
        },
        [this, addWayOut](const Failure &failure) {
            form().showFailure(failure);
            if (failure.status != 404 && failure.status != 409)
                form().banner().setAction(tr("Retry"), [this] { m_window.advance(); });
            addWayOut();
        });
}

void OfferStep::showOffer(const JoinOffer &offer)
{
    setHeading(tr("Join %1").arg(offer.organizationName),
               tr("This invitation, on %1, is for %2 and ends on %3.")
                   .arg(m_window.serverLabel(), offer.maskedIdentifier, formats::date(offer.expiresAt)));
    auto *roles = new Card;
    roles->layout()->setContentsMargins(14, 14, 14, 14);
    for (const JoinOffer::Role &role : offer.roles)
        roles->body()->addWidget(createEntry(
            {.text = roleLabel(role.code, role.name), .subtitle = role.place, .icon = Icon::Role}));
    form().addWidget(roles);

    if (m_window.account()->isSignedIn())
        return offerToJoin();
    setMainButton(tr("Create an account to join"), [this] { m_window.showStep(new SignUpStep(m_window)); });
    addLink("showSignIn", tr("I already have an account"),
            [this] { m_window.showStep(new SignInStep(m_window)); });
}

void OfferStep::offerToJoin()
{
    Account &account = *m_window.account();
    form().addWidget(new Label(tr("You are signed in as %1.").arg(account.person().identifiers.value(0)),
                               Label::Kind::Muted));
    setMainButton(tr("Join"), [this, &account] {
        form().submit(MyOrganizationsApi(account.client()).join(m_window.invitation()->token),
                      [this](OrganizationId joined) { m_window.enter(joined); });
    });
    addLink("signOut", tr("Use another account"), [&account] { account.signOut(); });
    addLink("openAccount", tr("Add an email or phone"),
            [this, &account] { m_window.desktop().showAccount(account, &m_window); });
}

} // namespace orgdesk
