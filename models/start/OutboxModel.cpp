#include "models/start/OutboxModel.h"

#include "models/rows/Formats.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QRegularExpression>

namespace orgdesk {
namespace {

QString headerOf(const QString &head, const QString &name)
{
    const QRegularExpression line(u'^' + name + ": *(.*(?:\\n[ \\t].*)*)",
                                  QRegularExpression::MultilineOption);
    const QString value = line.match(head).captured(1).remove(u'\n');
    static const QRegularExpression encodedWord("=\\?utf-8\\?b\\?([^?]*)\\?=",
                                                QRegularExpression::CaseInsensitiveOption);
    QByteArray decoded;
    for (const QRegularExpressionMatch &word : encodedWord.globalMatch(value))
        decoded += QByteArray::fromBase64(word.captured(1).toLatin1());
    return decoded.isEmpty() ? value : QString::fromUtf8(decoded);
}

} // namespace

OutboxMessage OutboxMessage::parse(const QByteArray &file)
{
    const QString whole = QString::fromUtf8(file).remove(u'\r');
    const QString head = whole.section("\n\n", 0, 0);
    QString text = whole.section("\n\n", 1);
    static const QRegularExpression boundaryParameter("boundary=\"?([^\";\\s]+)");
    if (const QString boundary = boundaryParameter.match(head).captured(1); !boundary.isEmpty())
        text = text.section("--" + boundary, 1, 1).section("\n\n", 1);
    return {.recipient = headerOf(head, "X-Orgdesk-Recipient"),
            .subject = headerOf(head, "Subject"),
            .text = text.trimmed()};
}

QString OutboxMessage::code() const
{
    static const QRegularExpression digits("(?<!\\S)\\d{6,10}(?![\\w@])");
    return link().isEmpty() ? digits.match(text).captured() : QString();
}

QString OutboxMessage::link() const
{
    static const QRegularExpression joinLink("https?://\\S+#token=[\\w-]+");
    return joinLink.match(text).captured();
}

OutboxModel::OutboxModel(const QString &folder, QObject *parent)
    : ListModel({{tr("To"), 240}, {tr("Written"), 120}}, parent), m_folder(folder)
{
    // The server makes the folder with its first message, so its parent is watched until then.
    auto *watcher = new QFileSystemWatcher({QFileInfo(folder).path()}, this);
    const auto reread = [this, watcher] {
        if (QFileInfo::exists(m_folder) && !watcher->directories().contains(m_folder))
            watcher->addPath(m_folder);
        refresh();
    };
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, reread);
    reread();
}

Reply<QList<OutboxMessage>> OutboxModel::fetchAll()
{
    constexpr int newest = 500;
    QList<OutboxMessage> messages;
    for (const QFileInfo &entry :
         QDir(m_folder).entryInfoList({"*.eml"}, QDir::Files, QDir::Time).mid(0, newest)) {
        QFile file(entry.filePath());
        if (!file.open(QFile::ReadOnly))
            continue;
        messages.append(OutboxMessage::parse(file.readAll()));
        messages.last().fileName = entry.fileName();
        messages.last().writtenAt = entry.lastModified();
    }
    return Reply<QList<OutboxMessage>>::ready(messages);
}

Cell OutboxModel::cell(const OutboxMessage &message, int column) const
{
    if (column == 0)
        return {.text = message.recipient, .subtitle = message.subject};
    return {.text = formats::relative(message.writtenAt), .muted = true, .sortValue = message.writtenAt};
}

} // namespace orgdesk
