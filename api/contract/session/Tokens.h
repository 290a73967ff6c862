// What signing in, and each renewal, answers.
#pragma once

#include <QJsonObject>

namespace orgdesk {

struct Tokens
{
    QString accessToken{};
    QString refreshToken{};
    int expiresIn = 0;
    QString recoveryKey{}; // From the app's own server, for staff who had none.

    static Tokens fromJson(const QJsonObject &json)
    {
        return {json["accessToken"].toString(), json["refreshToken"].toString(), json["expiresIn"].toInt(),
                json["recoveryKey"].toString()};
    }
};

} // namespace orgdesk
