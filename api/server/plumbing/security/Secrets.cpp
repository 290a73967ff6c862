#include "api/server/plumbing/security/Secrets.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <sodium.h>

#include <stdexcept>

namespace orgdesk::server {
namespace {

constexpr auto Base64Url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

} // namespace

QByteArray randomBytes(qsizetype count)
{
    QByteArray bytes(count, '\0');
    if (RAND_bytes(unsignedData(bytes), int(count)) != 1)
        throw std::runtime_error("no random bytes are available");
    return bytes;
}

QString randomToken()
{
    return QString::fromLatin1(toBase64Url(randomBytes(32)));
}

QByteArray sha256(const QByteArray &bytes)
{
    QByteArray digest(SHA256_DIGEST_LENGTH, '\0');
    // Looking the algorithm up costs more than hashing a token.
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (!EVP_Digest(bytes.constData(), size_t(bytes.size()), unsignedData(digest), nullptr, algorithm,
                    nullptr))
        throw std::runtime_error("SHA-256 failed");
    return digest;
}

QByteArray hmacSha256(const QByteArray &key, const QByteArray &bytes)
{
    QByteArray digest(SHA256_DIGEST_LENGTH, '\0');
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, unsignedData(key), size_t(key.size()));
    crypto_auth_hmacsha256_update(&state, unsignedData(bytes), size_t(bytes.size()));
    crypto_auth_hmacsha256_final(&state, unsignedData(digest));
    return digest;
}

bool equalInConstantTime(const QByteArray &left, const QByteArray &right)
{
    return left.size() == right.size()
           && CRYPTO_memcmp(left.constData(), right.constData(), size_t(left.size())) == 0;
}

QByteArray toBase64Url(const QByteArray &bytes)
{
    return bytes.toBase64(Base64Url);
}

QByteArray fromBase64Url(const QByteArray &text)
{
    return QByteArray::fromBase64(text, Base64Url);
}

} // namespace orgdesk::server
