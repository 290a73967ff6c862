#include "ui/team/ScopePicker.h"

#include "api/client/team/RolesApi.h"
#include "models/team/TeamLabels.h"

namespace orgdesk {
namespace {

QList<Choice> placeChoices(const QList<OfferablePlace> &places, const QString &search,
                           const PlaceValue &valueOf)
{
    QList<Choice> choices;
    for (const OfferablePlace &place : places) {
        const Scope::Kind kind = place.scope.kind;
        Choice choice{valueOf(place), scopeLabel(place.scope, place.name), scopeKindLabel(kind),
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

ChoiceSource placeSource(ApiClient &client, const PlaceValue &valueOf)
{
    return [&client, valueOf](const QString &search) {
        return RolesApi(client).places(search).map(
            [=](const QList<OfferablePlace> &places) { return placeChoices(places, search, valueOf); });
    };
}

ScopePicker::ScopePicker(ApiClient &client, QWidget *parent)
    : Picker(placeSource(client, [](const OfferablePlace &place) { return place.scope.toText(); }), parent)
{
    setMaxLength(200);
    setPlaceholderText(tr("Search places"));
}

} // namespace orgdesk
