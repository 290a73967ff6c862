#include "api/server/spreadsheets/team/Contact.h"

#include <QRegularExpression>

#include <phonenumbers/phonenumberutil.h>

namespace orgdesk::server {

namespace {

bool isInKnownRange(const std::optional<Identifier> &phone)
{
    using i18n::phonenumbers::PhoneNumberUtil;
    const PhoneNumberUtil &numbers = *PhoneNumberUtil::GetInstance();
    i18n::phonenumbers::PhoneNumber number;
    return phone
           && numbers.Parse(phone->value().toStdString(), "ZZ", &number) == PhoneNumberUtil::NO_PARSING_ERROR
           && numbers.IsValidNumber(number);
}

} // namespace

std::optional<Identifier> emailInCell(const QString &cell)
{
    static const QRegularExpression wrapped(R"(^(?|[^<>@]*<([^<>]+)>|mailto:(.+))$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = wrapped.match(cell);
    return Identifier::email(match.hasMatch() ? match.captured(1) : cell);
}

std::optional<Identifier> phoneInCell(const QString &cell, const QString &country)
{
    static const QRegularExpression wholeNumber(R"(^([1-9]\d{6,})([.,]0+)?$)");
    const QRegularExpressionMatch number = wholeNumber.match(cell);
    if (!number.hasMatch())
        return Identifier::phone(cell, country);

    const auto national = Identifier::phone(number.captured(1), country);
    const auto international = Identifier::phone(u'+' + number.captured(1));
    return !isInKnownRange(national) && isInKnownRange(international) ? international : national;
}

} // namespace orgdesk::server
