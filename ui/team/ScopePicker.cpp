#include "ui/team/ScopePicker.h"

#include "api/client/team/RolesApi.h"
#include "models/team/TeamLabels.h"

namespace orgdesk {
namespace {

QList<Choice> placeChoices(const QList<OfferablePlace> &places, const QString &search)
{
    QList<Choice> choices;
    for (const OfferablePlace &place : places) {
        const Scope::Kind kind = place.scope.kind;
        Choice choice{place.scope.toText(), scopeLabel(place.scope, place.name), scopeKindLabel(kind),
                      scopeIcon(kind), place.hasDescendants};
        // Chains repeat outlets' names, and the code tells them apart.
        if (kind == Scope::Kind::Outlet)
            choice.subtitle += " · " + place.code;
        if (kind != Scope::Kind::Organization || !matchingChoices({choice}, search).isEmpty())
            choices.append(choice);
    }
    return choices;
}

} // namespace

ScopePicker::ScopePicker(ApiClient &client, QWidget *parent)
    : Picker(
        [&client](const QString &search) {
            return RolesApi(client).places(search).map(
                [search](const QList<OfferablePlace> &places) { return placeChoices(places, search); });
        },
        parent)
{
    setMaxLength(200);
    setPlaceholderText(tr("Search places"));
}

} // namespace orgdesk
