// The calls that the tests of accounts share.
#pragma once

#include "tests/support/Fixtures.h"

namespace orgdesk::test {

inline const QString NewPassword = QStringLiteral("copper-finch-orchard-19");

inline QJsonObject addressed(const QString &identifier, QJsonObject rest = {})
{
    rest.insert("identifierType", identifier.contains(u'@') ? QString("email") : QString("phone"));
    rest.insert("identifier", identifier);
    return rest;
}

inline HttpReply trySignIn(const QString &identifier, const QString &password = Password,
                           const QJsonValue &totpCode = {}, const QHostAddress &from = newAddress())
{
    return Caller().call("POST", "/sessions",
                         addressed(identifier, {{"password", password}, {"totpCode", totpCode}}),
                         {.from = from});
}

inline Caller anotherSession(Caller person)
{
    signIn(person);
    return person;
}

inline HttpReply askForReset(const QString &identifier, const QHostAddress &from = newAddress())
{
    return Caller().call("POST", "/password-resets", addressed(identifier), {.from = from});
}

inline HttpReply confirmReset(const QString &challenge, const QString &code)
{
    return Caller().post("/password-reset-confirmations",
                         {{"challengeId", challenge}, {"code", code}, {"password", NewPassword}});
}

inline QString otherThan(QString code)
{
    code[0] = code[0] == u'1' ? u'2' : u'1';
    return code;
}

// What a stranger can compare between two answers.
inline QJsonObject withoutIds(const HttpReply &reply)
{
    QJsonObject json = reply.json();
    json.remove("requestId");
    json.insert("data", QJsonArray::fromStringList(reply.data().keys()));
    json.insert("status", reply.status);
    return json;
}

} // namespace orgdesk::test
