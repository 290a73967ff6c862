// What a server says about itself to anyone.
#pragma once

#include <QJsonObject>
#include <QUrl>

namespace orgdesk {

struct ServerInfo
{
    QString version;
    QUrl publicUrl;
    bool emailDelivery = false;
    bool whatsappDelivery = false;

    static ServerInfo fromJson(const QJsonObject &json)
    {
        return {json["version"].toString(), QUrl(json["publicUrl"].toString()),
                json["emailDelivery"].toBool(), json["whatsappDelivery"].toBool()};
    }
};

} // namespace orgdesk
