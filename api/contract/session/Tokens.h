// What signing in, and each renewal, answers.
#pragma once

#include <QJsonObject>

namespace orgdesk {

struct Tokens
{
    QString accessToken{};
    QString refreshToken{};
    int expiresIn = 0;

    static Tokens fromJson(const QJsonObject &json)
    {
        return {json["accessToken"].toString(), json["refreshToken"].toString(), json["expiresIn"].toInt()};
    }
};

} // namespace orgdesk
