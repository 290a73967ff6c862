// Access tokens. The input's lines are a header, claims and a signature; KID stands for our key's id.
#include "api/server/plumbing/security/AccessTokens.h"
#include "api/server/plumbing/security/Keys.h"
#include "api/server/plumbing/security/Secrets.h"
#include "tests/fuzz/Property.h"

#include <QTemporaryDir>

using namespace orgdesk;
using namespace orgdesk::server;
using namespace orgdesk::test;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QTemporaryDir folder;
    static const Keys keys(folder.path());
    static const SigningKey key = keys.signingKeys().constLast();
    static const AccessTokens tokens(keys);
    static const IdentityId person = IdentityId::random();
    static const QByteArray genuine = tokens.issue({.identityId = person}).toLatin1();
    static const QByteArrayList parts = genuine.split('.');

    const QByteArray input = bytesOf(data, size).replace("KID", key.id.toLatin1());
    const QByteArrayList lines = input.split('\n');
    const QByteArray header = toBase64Url(lines.value(0));
    const QByteArray claims = toBase64Url(lines.value(1));
    const QByteArray signedPart = header + '.' + claims;
    const QByteArray edit = lines.value(2);
    const qsizetype at = qsizetype(qHash(input, 0) % size_t(genuine.size()));

    for (const QByteArray &token :
         QByteArrayList{genuine, input, genuine + edit, QByteArray(genuine).insert(at, edit),
                        QByteArray(genuine).replace(at, edit.size(), edit), signedPart + '.',
                        signedPart + '.' + toBase64Url(edit),
                        signedPart + '.' + toBase64Url(hmacSha256(key.publicPem, signedPart)),
                        header + '.' + parts[1] + '.' + parts[2], parts[0] + '.' + claims + '.' + parts[2]}) {
        const std::optional<AccessClaims> verified = tokens.verify(token);
        require(verified.has_value() == (token == genuine), "only the token that was issued is accepted");
        require(!verified || verified->identityId == person, "it names the person that it was issued to");
    }
    return 0;
}
