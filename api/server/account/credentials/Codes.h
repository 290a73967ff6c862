// Short secrets that a person types.
#pragma once

#include <QString>

class QUuid;

namespace orgdesk::server {

class Field;
class Keys;

inline constexpr QStringView PaperAlphabet =
    u"23456789abcdefghjkmnpqrstuvwxyz"; // no two look alike when written

QString randomCode(QStringView alphabet, int length);

// In lower case, and without the spaces and dashes that people and authenticator apps put in.
QString readCode(const Field &field);

// Keyed, since anyone with a copy of the database could try every short code against a plain hash.
QByteArray codeDigest(const Keys &keys, const QUuid &owner, const QString &code);

} // namespace orgdesk::server
