// Random secrets, and the digests by which they are stored and compared.
#pragma once

#include <QByteArray>
#include <QString>

namespace orgdesk::server {

QByteArray randomBytes(qsizetype count);

// 32 random bytes as 43 base64url characters.
QString randomToken();

QByteArray sha256(const QByteArray &bytes);
QByteArray hmacSha256(const QByteArray &key, const QByteArray &bytes);
bool equalInConstantTime(const QByteArray &left, const QByteArray &right);

QByteArray toBase64Url(const QByteArray &bytes);
QByteArray fromBase64Url(const QByteArray &text);

// The bytes as C libraries take them.
inline unsigned char *unsignedData(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

inline const unsigned char *unsignedData(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

} // namespace orgdesk::server
