// Turns an email or phone, as a customer wrote it, into the text to look for among stored addresses.
#pragma once

#include <QString>

namespace orgdesk::server {

inline constexpr qsizetype MaxAddressSearchLength = 320;

// A whole address in its stored form. Of a partial or national phone number, the digits that end it.
QString asStoredAddress(const QString &typed);

} // namespace orgdesk::server
