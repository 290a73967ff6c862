// How a server sends email, as its staff see and change it.
#pragma once

#include <QJsonObject>

#include <optional>

namespace orgdesk {

struct MailServer
{
    QString host{};
    int port = 587;
    QString security = "starttls";
    QString username{};
    QString password{}; // Never read back. Empty keeps the saved one.
    QString fromAddress{};
    QString publicUrl{};

    static MailServer fromJson(const QJsonObject &json);
    QJsonObject toJson() const;
};

struct MailConfiguration
{
    std::optional<MailServer> server;
    bool hasPassword = false;
    bool isFixed = false; // By the options that the server was started with, as the next may be.
    bool isPublicUrlFixed = false;

    static MailConfiguration fromJson(const QJsonObject &json);
};

struct MailTestResult
{
    bool wasSent = false;
    QString failureClass;
    QString detail; // In the mail server's words.

    static MailTestResult fromJson(const QJsonObject &json);
};

} // namespace orgdesk
