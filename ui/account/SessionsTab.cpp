#include "models/rows/Formats.h"
#include "ui/account/AccountTabs.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Marks.h"

#include <QRegularExpression>

namespace orgdesk {

SessionsTab::SessionsTab(AccountDialog &dialog) : AccountTab(dialog)
{
    load<QList<AccountSession>>([&dialog] { return dialog.api().sessions(); },
                                std::bind_front(&SessionsTab::fill, this));
}

QString SessionsTab::deviceOf(const AccountSession &session)
{
    static const QRegularExpression app(R"(^Orgdesk/\S+ \((.+)\)$)");
    if (const QRegularExpressionMatch match = app.match(session.userAgent); match.hasMatch())
        return tr("Orgdesk on %1").arg(match.captured(1));
    return session.userAgent.startsWith("Mozilla/") ? tr("A web browser") : tr("Another program");
}

void SessionsTab::fill(QList<AccountSession> sessions)
{
    Button *endOthers = nullptr;
    if (sessions.size() > 1)
        endOthers = (new Button("endOtherSessions", tr("Sign out all others")))->onClick([this] {
            end(m_dialog.api().endOtherSessions(), tr("Every other device is signed out."));
        });
    Card *card = addCard(tr("Where you are signed in"),
                         tr("If you do not recognize one, sign it out and change your password."), endOthers);

    std::stable_partition(sessions.begin(), sessions.end(),
                          [](const AccountSession &session) { return session.isCurrent; });
    for (const AccountSession &session : std::as_const(sessions)) {
        QWidget *action = nullptr;
        if (session.isCurrent)
            action = new Chip(tr("This computer"), Tone::Success);
        else
            action = (new Button("endSession", tr("Sign out")))->onClick([this, id = session.id] {
                end(m_dialog.api().endSession(id), tr("That device is signed out."));
            });
        addEntry(card, new IconMark(Icon::Computer, Tone::Neutral, 32), deviceOf(session),
                 tr("From %1 · signed in %2 · active %3")
                     .arg(session.address, formats::date(session.createdAt),
                          formats::relative(session.lastSeenAt)),
                 action);
    }
}

void SessionsTab::end(const Reply<Done> &reply, const QString &outcome)
{
    reply.then(
        this, [this, outcome] { m_dialog.announce(outcome); }, m_dialog.failureHandler());
}

} // namespace orgdesk
