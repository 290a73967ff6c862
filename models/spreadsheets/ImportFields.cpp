#include "models/spreadsheets/ImportFields.h"

#include "api/contract/organization/SiteFields.h"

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
    const auto ofSite = [&](bool isRequired) {
        QList<ImportField> fields;
        for (const SiteField &field : SiteFields) {
            if (field.isRequired() == isRequired)
                fields.append({QString::fromLatin1(field.heading), orgdesk::labelOf(field),
                               isRequired ? Need::ForNewRows : Need::Optional, isRequired,
                               isRequired ? needed : QString()});
        }
        return fields;
    };
    const QList<ImportField> first{
        {"code", tr("Code"), Need::Key, false, tr("Choose what tells outlets apart")},
        {"name", tr("Name"), Need::Optional, false, tr("Made from the city and the code")},
        {"brand", tr("Brand"), Need::ForNewRows, true, needed}};
    const QList<ImportField> belonging{
        {"legalEntity", tr("Legal entity"), Need::Optional, true},
        {"businessUnit", tr("Business unit"), Need::Optional, true, tr("New outlets join your first unit")},
        {"parent", tr("Parent outlet")},
        {"site", tr("Site"), Need::Optional, false, tr("Its parent’s, or one of its own")}};
    return first + ofSite(true) + belonging + ofSite(false);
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
