#include "tests/support/Authenticator.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QUrlQuery>

#include <liboath/oath.h>

#include <cstdlib>

namespace orgdesk::test {

Authenticator::Authenticator(const QString &link, TestServer &server) : m_server(&server)
{
    const QUrlQuery query{QUrl(link)};
    const QByteArray encoded = query.queryItemValue("secret").toLatin1();
    char *secret = nullptr;
    size_t size = 0;
    if (oath_base32_decode(encoded.constData(), size_t(encoded.size()), &secret, &size) != OATH_OK)
        abandonTest("the link holds no secret");
    totp = {QByteArray(secret, qsizetype(size)), query.queryItemValue("algorithm"),
            query.queryItemValue("digits").toInt(), query.queryItemValue("period").toInt()};
    std::free(secret);
}

Authenticator Authenticator::enrol(const Caller &person)
{
    elevate(person);
    Authenticator app(person.post("/account/totp-enrolments").expect(201).text("uri"), *person.server);
    app.recoveryCodes = person.post("/account/totp-confirmations", {{"totpCode", app.code()}})
                            .expect(201)
                            .data()
                            .value("recoveryCodes")
                            .toVariant()
                            .toStringList();
    return app;
}

QString Authenticator::code() const
{
    return totp.codeAt(Sql("owner", *m_server).query("SELECT reference.now()").one().instant());
}

QString Authenticator::nextCode() const
{
    m_server->advanceClock(std::chrono::seconds(totp.periodSeconds));
    return code();
}

} // namespace orgdesk::test
