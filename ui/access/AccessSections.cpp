#include "ui/access/AccessSections.h"

#include "api/client/access/AccessApi.h"
#include "models/access/AccessLabels.h"
#include "models/access/AccessModels.h"
#include "models/rows/Loader.h"
#include "ui/access/AccessDialogs.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/StateView.h"

namespace orgdesk {
namespace {

constexpr int FirstEntries = 4;

struct SectionFrame
{
    QString summary;
    QList<Button *> links;
};

// `frame` puts the page's meta.access into words and links.
template <typename T>
QWidget *
createAccessSection(TenantSession &session, std::function<Reply<Page<T>>()> fetch,
                    const std::function<SectionFrame(const QJsonValue &, const AccessDialogs &)> &frame)
{
    QVBoxLayout *content = layouts::column({}, 10);
    auto *view = new StateView(layouts::widgetOf(content));
    view->setObjectName("access");
    view->setCompact();
    auto *loader = new Loader<Page<T>>(view, std::move(fetch), [=, &session](const Page<T> &page) {
        const SectionFrame words = frame(page.meta.value("access"), AccessDialogs(session, view->window()));
        layouts::clear(content);
        content->addWidget(new Label(words.summary, Label::Kind::Muted));
        for (const T &item : page.items)
            content->addWidget(createEntry(accessEntry(item)));
        for (Button *link : words.links)
            content->addWidget(link, 0, Qt::AlignLeft);
    });
    loader->follow(session, AccessTopics);
    view->setLoadState(loader);
    return view;
}

Button *createSectionLink(const QString &name, const QString &text, std::function<void()> run)
{
    return (new Button(name, text, ButtonKind::Link))->onClick(std::move(run));
}

} // namespace

QWidget *AccessSections::createForOutlet(TenantSession &session, OutletId id)
{
    return createAccessSection<OutletAccess>(
        session, [&session, id] { return AccessApi(session.client()).atOutlet(id, {.limit = FirstEntries}); },
        [id](const QJsonValue &access, const AccessDialogs &dialogs) -> SectionFrame {
            const QString name = access["outletName"].toString();
            return {tr("%Ln member(s) have access today.", nullptr, access["memberTotal"].toInt()),
                    {createSectionLink("showOutletAccess", tr("See everyone, on any date…"),
                                       [=] { dialogs.showOutlet(id, name); })}};
        });
}

QWidget *AccessSections::createForMember(TenantSession &session, MembershipId id)
{
    return createAccessSection<ReachedOutlet>(
        session, [&session, id] { return AccessApi(session.client()).ofMember(id, {.limit = FirstEntries}); },
        [&session, id](const QJsonValue &access, const AccessDialogs &dialogs) {
            const QString name = access["memberName"].toString();
            const int total = access["outletTotal"].toInt();
            const bool isUser = id == session.context().membershipId;
            SectionFrame frame;
            if (total == 0)
                frame.summary =
                    isUser ? tr("You have no role at any outlet.") : tr("They have no role at any outlet.");
            else if (isUser)
                frame.summary = tr("You have a role at %Ln outlet(s).", nullptr, total);
            else if (access["isPartial"].toBool())
                frame.summary =
                    tr("They have a role at %Ln of the outlet(s) that you manage.", nullptr, total);
            else
                frame.summary = tr("They have a role at %Ln outlet(s).", nullptr, total);

            // An area manager has no Outlets page, and finds who has access through this list.
            if (total > FirstEntries || (total > 0 && session.managesTeam() && !session.isOwner())) {
                frame.links.append(createSectionLink("showMemberAccess", tr("See all outlets…"),
                                                     [=] { dialogs.showMember(id, name); }));
            }
            if (session.managesTeam() && !isUser) {
                frame.links.append(createSectionLink("checkPermission", tr("Check a permission…"),
                                                     [=] { dialogs.checkPermission(id, name); }));
            }
            return frame;
        });
}

} // namespace orgdesk
