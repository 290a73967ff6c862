#include "models/spreadsheets/ImportFields.h"

namespace orgdesk {

QList<ImportField> ImportField::of(ImportSubject subject)
{
    if (subject == ImportSubject::Team) {
        return {{"email", tr("Email"), Need::Key},
                {"phone", tr("Phone"), Need::Key},
                {"role", tr("Role"), Need::ForNewRows, true, tr("Needs a column or a default")},
                {"outlet", tr("Outlet"), Need::Place},
                {"place", tr("Place"), Need::Place},
                {"businessUnit", tr("Business unit"), Need::Place},
                {"site", tr("Site"), Need::Place},
                {"legalEntity", tr("Legal entity"), Need::Place},
                {"brand", tr("Brand"), Need::Place},
                {"withNestedOutlets", tr("With nested outlets")},
                {"lastDay", tr("Last day")},
                {"status", tr("Status")},
                {"active", tr("Still works here")},
                {"inactive", tr("Has left")}};
    }
    const QString needed = tr("New outlets need a default");
    return {
        {"code", tr("Code"), Need::Key, false, tr("Choose what tells outlets apart")},
        {"name", tr("Name"), Need::Optional, false, tr("Made from the city and the code")},
        {"brand", tr("Brand"), Need::ForNewRows, true, needed},
        {"country", tr("Country"), Need::ForNewRows, true, needed},
        {"timezone", tr("Time zone"), Need::ForNewRows, true, needed},
        {"legalEntity", tr("Legal entity"), Need::Optional, true},
        {"businessUnit", tr("Business unit"), Need::Optional, true, tr("New outlets join your first unit")},
        {"parent", tr("Parent outlet")},
        {"site", tr("Site"), Need::Optional, false, tr("Its parent’s, or one of its own")},
        {"address", tr("Address")},
        {"city", tr("City")},
        {"region", tr("Region")},
        {"postalCode", tr("Postal code")},
        {"latitude", tr("Latitude")},
        {"longitude", tr("Longitude")}};
}

QString ImportField::labelOf(const QString &name)
{
    for (const ImportField &field : of(ImportSubject::Outlets) + of(ImportSubject::Team)) {
        if (field.name == name)
            return field.label;
    }
    return name;
}

} // namespace orgdesk
