#include "api/server/account/credentials/Totp.h"

#include "api/server/plumbing/security/Secrets.h"

#include <QUrl>

#include <liboath/oath.h>
#include <qrcodegen/qrcodegen.hpp>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace orgdesk::server {
namespace {

void requireOath(int result)
{
    if (result != OATH_OK)
        throw std::runtime_error(oath_strerror(result));
}

} // namespace

QString Totp::codeAt(const QDateTime &time) const
{
    static const int started = oath_init();
    requireOath(started);

    const int flags = algorithm == "SHA512"   ? OATH_TOTP_HMAC_SHA512
                      : algorithm == "SHA256" ? OATH_TOTP_HMAC_SHA256
                                              : 0;
    std::array<char, 16> code{};
    requireOath(oath_totp_generate2(secret.constData(), size_t(secret.size()), time.toSecsSinceEpoch(),
                                    unsigned(periodSeconds), 0, unsigned(digits), flags, code.data()));
    return QString::fromLatin1(code.data());
}

std::optional<qint64> Totp::stepOf(const QString &code, const QDateTime &now) const
{
    for (const qint64 offset : {1, 0, -1}) {
        const QDateTime time = now.addSecs(offset * periodSeconds);
        if (equalInConstantTime(codeAt(time).toUtf8(), code.toUtf8()))
            return time.toSecsSinceEpoch() / periodSeconds;
    }
    return std::nullopt;
}

QString Totp::secretInBase32() const
{
    char *encoded = nullptr;
    requireOath(oath_base32_encode(secret.constData(), size_t(secret.size()), &encoded, nullptr));
    QString text = QString::fromLatin1(encoded).remove(u'=');
    std::free(encoded);
    return text;
}

QString Totp::link(const QString &accountName) const
{
    return QString("otpauth://totp/Orgdesk:%1?secret=%2&issuer=Orgdesk&algorithm=%3&digits=%4&period=%5")
        .arg(QString::fromLatin1(QUrl::toPercentEncoding(accountName)), secretInBase32(), algorithm,
             QString::number(digits), QString::number(periodSeconds));
}

QStringList qrCodeRows(const QString &text)
{
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    QStringList rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x)
            rows[y] += code.getModule(x, y) ? u'1' : u'0';
    }
    return rows;
}

} // namespace orgdesk::server
