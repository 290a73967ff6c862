#include "api/server/staff/AddressSearch.h"

#include "api/server/messaging/address/Identifier.h"

#include <QRegularExpression>

namespace orgdesk::server {

QString asStoredAddress(const QString &typed)
{
    if (const std::optional<Identifier> whole = Identifier::parse(typed))
        return whole->value();

    static const QRegularExpression phoneLike(R"(^\+?[0-9 ().-]+$)");
    static const QRegularExpression punctuationAndTrunkPrefix(R"(^[ (]*0+|[ ().-])");
    return phoneLike.match(typed).hasMatch() ? QString(typed).remove(punctuationAndTrunkPrefix) : typed;
}

} // namespace orgdesk::server
