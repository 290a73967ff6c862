#include "api/server/spreadsheets/outlets/OutletCells.h"

#include "api/server/plumbing/http/Field.h"
#include "api/server/spreadsheets/engine/ImportFile.h"
#include "api/server/spreadsheets/files/Spelling.h"
#include "api/server/spreadsheets/outlets/Geography.h"
#include "api/server/spreadsheets/outlets/OutletFields.h"

namespace orgdesk::server {

namespace {

qsizetype maxLengthOf(int field)
{
    if (const SiteField *ofSite = OutletField::ofSite(field); ofSite && ofSite->type == SiteField::Text)
        return ofSite->limit;
    return field == OutletField::Code || field == OutletField::Parent ? 50 : MaxNameLength;
}

void checkOutletRecord(ImportFile &file, Record &record, const Geography &geography)
{
    const auto store = [&](int field, const std::optional<QString> &value, const ProblemCode &problem,
                           const QString &argument = {}) {
        if (value)
            record.values[field] = *value;
        else
            file.refuse(record, field, problem, argument);
    };

    for (int field = 0; field < OutletField::Count; ++field) {
        const QString text = record.values.at(field);
        if (text.isEmpty())
            continue;
        if (characterCount(text) > maxLengthOf(field))
            file.refuse(record, field, problems::CellTooLong, QString::number(maxLengthOf(field)));
        else if (field == OutletField::Country)
            store(field, geography.country(text), problems::RowCountryUnknown);
        else if (field == OutletField::Timezone)
            store(field, geography.timezone(text), problems::RowZoneUnknown);
        else if (field == OutletField::Latitude)
            store(field, Geography::degrees(text, 90, "NS"), problems::RowCoordinateInvalid, "90");
        else if (field == OutletField::Longitude)
            store(field, Geography::degrees(text, 180, "EW"), problems::RowCoordinateInvalid, "180");
        else if (field != OutletField::Name && isRoundedNumber(text))
            file.refuse(record, field, problems::CellLostDigits);
    }
}

} // namespace

void checkOutletCells(ImportFile &file, const Geography &geography)
{
    checkOutletRecord(file, file.defaults(), geography);
    for (Record &record : file.records()) {
        // A lone code may still be an outlet's, which only the chain can tell.
        const bool isTotal =
            record.looksLikeRemark && record.values.count(QString()) < OutletField::Count - 1;
        if (isTotal)
            file.refuse(record, OutletField::Code, problems::RowIsRemark);
        else if (!record.isRefused)
            checkOutletRecord(file, record, geography);
    }
}

} // namespace orgdesk::server
