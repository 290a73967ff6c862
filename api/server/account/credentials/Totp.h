// Time-based one-time passwords (RFC 6238), and the link from which an authenticator app learns to make them.
#pragma once

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace orgdesk::server {

struct Totp
{
    QByteArray secret;
    QString algorithm = "SHA1";
    int digits = 6;
    int periodSeconds = 30;

    QString codeAt(const QDateTime &time) const;

    // The time step that `code` belongs to. One step either way is allowed, for clocks and slow fingers.
    std::optional<qint64> stepOf(const QString &code, const QDateTime &now) const;

    QString secretInBase32() const;
    QString link(const QString &accountName) const;
};

// The rows of a QR code, with 1 for a dark module and 0 for a light one.
QStringList qrCodeRows(const QString &text);

} // namespace orgdesk::server
