#include "api/server/plumbing/postgres/ReferenceData.h"

#include "api/server/plumbing/postgres/Transaction.h"

#include <unicode/locid.h>
#include <unicode/strenum.h>
#include <unicode/timezone.h>
#include <unicode/ucurr.h>

namespace orgdesk::server {
namespace {

QString fromIcu(const icu::UnicodeString &text)
{
    return QString::fromUtf16(text.getBuffer(), text.length());
}

QJsonArray icuCountries()
{
    // Kosovo has no ISO code, but this one is in common use.
    QJsonArray countries{QJsonObject{{"code", "XK"}, {"alpha3", "XKX"}, {"name", "Kosovo"}}};
    for (const char *const *code = icu::Locale::getISOCountries(); *code; ++code) {
        const icu::Locale locale("", *code);
        icu::UnicodeString name;
        if (qstrcmp(*code, "XK") != 0) {
            countries.append(
                QJsonObject{{"code", QString::fromLatin1(*code)},
                            {"alpha3", QString::fromLatin1(locale.getISO3Country())},
                            {"name", fromIcu(locale.getDisplayCountry(icu::Locale::getEnglish(), name))}});
        }
    }
    return countries;
}

QStringList icuCurrencies()
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUEnumerationPointer codes(
        ucurr_openISOCurrencies(UCURR_COMMON | UCURR_NON_DEPRECATED, &status));
    QStringList currencies;
    while (const char *code = uenum_next(codes.getAlias(), nullptr, &status))
        currencies.append(QString::fromLatin1(code));
    return currencies;
}

QStringList icuLocales()
{
    int count = 0;
    const icu::Locale *available = icu::Locale::getAvailableLocales(count);
    QStringList locales;
    for (int index = 0; index < count; ++index) {
        UErrorCode status = U_ZERO_ERROR;
        locales.append(QString::fromStdString(available[index].toLanguageTag<std::string>(status)));
    }
    return locales;
}

// Each zone name with the one that ICU groups it under, which an alias shares with its zone.
QJsonObject icuZones()
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::StringEnumeration> names(icu::TimeZone::createEnumeration(status));
    QJsonObject zones;
    while (const icu::UnicodeString *name = names->snext(status)) {
        icu::UnicodeString canonical;
        zones.insert(fromIcu(*name), fromIcu(icu::TimeZone::getCanonicalID(*name, canonical, status)));
    }
    return zones;
}

} // namespace

void storeReferenceData(Transaction &tx)
{
    tx.enqueue("INSERT INTO reference.currencies SELECT unnest($1::text[]) ON CONFLICT DO NOTHING",
               {icuCurrencies()});
    tx.enqueue("INSERT INTO reference.locales SELECT unnest($1::text[]) ON CONFLICT DO NOTHING",
               {icuLocales()});
    tx.enqueue(R"(INSERT INTO reference.countries (code, alpha3, name)
                  SELECT * FROM json_to_recordset($1) AS country (code text, alpha3 text, name text)
                  ON CONFLICT DO NOTHING)",
               {icuCountries()});
    // ICU also lists Java's three-letter names and System V's, which are not IANA's. A name with a slash is
    // preferred because AT TIME ZONE reads CET as a fixed offset.
    tx.enqueue(R"(WITH known AS MATERIALIZED (
                      SELECT name FROM pg_timezone_names WHERE name !~ '^(posix|right|localtime|Factory)'
                  ), icu AS (
                      SELECT key AS name, value AS canonical FROM json_each_text($1) WHERE key !~ '^SystemV/'
                  ), candidate AS (
                      SELECT name, name AS database_name FROM known
                      UNION
                      SELECT zone.name, twin.name
                      FROM icu zone JOIN icu twin USING (canonical) JOIN known ON known.name = twin.name
                      WHERE zone.name !~ '^[A-Z]{3}$' OR zone.name IN (SELECT name FROM known)
                  )
                  INSERT INTO reference.time_zones AS stored (name, database_name)
                  SELECT DISTINCT ON (name) name, database_name FROM candidate
                  ORDER BY name, database_name NOT LIKE '%/%', database_name <> name, database_name
                  ON CONFLICT (name) DO UPDATE SET database_name = excluded.database_name
                  WHERE stored.database_name <> excluded.database_name)",
               {icuZones()});
}

} // namespace orgdesk::server
