// The messages that a server on this computer wrote to its outbox folder, newest first.
#pragma once

#include "models/rows/ListModel.h"

#include <QCoreApplication>
#include <QDateTime>

namespace orgdesk {

struct OutboxMessage
{
    QString fileName{};
    QString recipient{};
    QString subject{};
    QString text{};
    QDateTime writtenAt{};

    // Reads the server's own files only: UTF-8 in 8 bits, with the plain text first.
    static OutboxMessage parse(const QByteArray &file);

    // Each is empty when the text has none.
    QString code() const;
    QString link() const;
};

class OutboxModel : public ListModel<OutboxMessage>
{
    Q_DECLARE_TR_FUNCTIONS(OutboxModel)

public:
    // Follows the folder as files arrive.
    explicit OutboxModel(const QString &folder, QObject *parent = nullptr);

protected:
    Reply<QList<OutboxMessage>> fetchAll() override;
    QString key(const OutboxMessage &message) const override { return message.fileName; }
    Cell cell(const OutboxMessage &message, int column) const override;

private:
    QString m_folder;
};

} // namespace orgdesk
