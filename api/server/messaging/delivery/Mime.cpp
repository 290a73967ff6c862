#include "api/server/messaging/delivery/Mime.h"

#include <QDateTime>
#include <QRegularExpression>

namespace orgdesk::server {
namespace {

constexpr qsizetype EncodedWordBytes =
    39; // keeps the first line, with its header's name, under 76 characters
constexpr qsizetype Base64LineBytes = 57;

// RFC 2047. A word may not end inside a character.
QByteArray headerText(const QString &text)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[ -<>-~]{1,68}"));
    if (plain.match(text).hasMatch())
        return text.toLatin1();

    QByteArrayList words;
    for (QByteArray rest = text.toUtf8(); !rest.isEmpty();) {
        qsizetype size = std::min(EncodedWordBytes, rest.size());
        while (size < rest.size() && (rest[size] & 0xC0) == 0x80)
            --size;
        words.append("=?UTF-8?B?" + rest.left(size).toBase64() + "?=");
        rest.remove(0, size);
    }
    return words.join("\r\n ");
}

QByteArrayList mimePart(const QByteArray &type, const QString &content, MimeUse use)
{
    const QByteArray bytes = content.toUtf8().replace("\n", "\r\n");
    const QByteArray contentType = "Content-Type: " + type + "; charset=utf-8";
    if (use == MimeUse::File)
        return {contentType, "Content-Transfer-Encoding: 8bit", "", bytes};

    QByteArrayList lines{contentType, "Content-Transfer-Encoding: base64", ""};
    for (qsizetype start = 0; start < bytes.size(); start += Base64LineBytes)
        lines.append(bytes.mid(start, Base64LineBytes).toBase64());
    return lines;
}

} // namespace

QByteArray toMime(const Message &message, const QString &fromAddress, MimeUse use)
{
    const QByteArray boundary = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray recipient = message.recipient.value().toLatin1();

    // The id is the same at each attempt, so that a mailbox can drop a message that was sent twice.
    QByteArrayList lines{"Message-ID: <" + message.id.toByteArray(QUuid::WithoutBraces) + '@'
                             + fromAddress.section(u'@', 1).toLatin1() + '>',
                         "Date: " + QDateTime::currentDateTimeUtc().toString(Qt::RFC2822Date).toLatin1(),
                         "From: Orgdesk <" + fromAddress.toLatin1() + '>',
                         "Subject: " + headerText(message.subject), "Auto-Submitted: auto-generated"};
    if (message.recipient.type() == Identifier::Type::Email)
        lines << "To: " + recipient;
    if (use == MimeUse::File)
        lines << "X-Orgdesk-Recipient: " + recipient << "X-Orgdesk-Purpose: " + message.purpose.toLatin1();

    lines << "MIME-Version: 1.0"
          << "Content-Type: multipart/alternative; boundary=" + boundary << "";
    lines << "--" + boundary << mimePart("text/plain", message.text + u'\n', use);
    lines << "--" + boundary << mimePart("text/html", message.html, use);
    lines << "--" + boundary + "--"
          << "";
    return lines.join("\r\n");
}

} // namespace orgdesk::server
