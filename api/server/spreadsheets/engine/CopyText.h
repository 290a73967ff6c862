// Rows in the text form of COPY, on their way into a temporary table.
#pragma once

#include <QStringList>

namespace orgdesk::server {

class Transaction;

class CopyText
{
public:
    // An empty value is NULL.
    void addRow(const QStringList &values);
    void copyInto(Transaction &tx, const QByteArray &table) const;

private:
    QByteArray m_text;
};

} // namespace orgdesk::server
