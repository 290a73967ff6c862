// Chooses where a role applies, among the places whose team the user manages. Its value is Scope::toText().
#pragma once

#include "api/contract/team/Scope.h"
#include "models/structure/StructureChoices.h"
#include "ui/widgets/forms/Picker.h"

namespace orgdesk {

class ApiClient;

struct OfferablePlace;

// The places at which the caller may give roles, as choices with that value.
using PlaceValue = std::function<QString(const OfferablePlace &)>;
ChoiceSource placeSource(ApiClient &client, const PlaceValue &valueOf);

class ScopePicker : public Picker
{
    Q_DECLARE_TR_FUNCTIONS(ScopePicker)

public:
    explicit ScopePicker(ApiClient &client, QWidget *parent = nullptr);

    std::optional<Scope> scope() const { return Scope::fromText(value()); }
    // True for an outlet that has others inside it.
    bool hasDescendants() const { return choice().data.toBool(); }
};

} // namespace orgdesk
