// A server's address as a person types it, and an invitation's link as they paste it.
#pragma once

#include <QCoreApplication>
#include <QUrl>

namespace orgdesk {

struct ServerAddress
{
    Q_DECLARE_TR_FUNCTIONS(ServerAddress)

public:
    QUrl url{};
    QString refusal{}; // Why there is no url, as a sentence for the user.

    // Without a scheme it is HTTPS, or HTTP for this computer. Plain HTTP to any other host is refused.
    static ServerAddress parse(const QString &text);
    static bool isLoopback(const QUrl &url);
    // The host, with the port unless it is the usual one.
    static QString label(const QUrl &url);
};

struct JoinLink
{
    Q_DECLARE_TR_FUNCTIONS(JoinLink)

public:
    QUrl server{};
    QString token{};
    QString refusal{};

    // Finds SERVER/join#token=… or orgdesk://join?server=…#token=… in `text`, which may be the whole message.
    static JoinLink parse(const QString &text);
};

} // namespace orgdesk
