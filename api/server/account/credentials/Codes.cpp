#include "api/server/account/credentials/Codes.h"

#include "api/server/plumbing/http/Field.h"
#include "api/server/plumbing/security/Keys.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QRandomGenerator>

namespace orgdesk::server {

QString randomCode(QStringView alphabet, int length)
{
    QString code;
    while (code.size() < length)
        code += alphabet[QRandomGenerator::system()->bounded(int(alphabet.size()))];
    return code;
}

QString readCode(const Field &field)
{
    return field.text(40).toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

QByteArray codeDigest(const Keys &keys, const QUuid &owner, const QString &code)
{
    return hmacSha256(keys.derive("typed-code"), owner.toRfc4122() + code.toUtf8());
}

} // namespace orgdesk::server
