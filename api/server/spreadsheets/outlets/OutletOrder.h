// The order in which the rows of an outlet import can be applied, whatever their order in the file.
#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <vector>

namespace orgdesk::server {

class Chain;
class ImportFile;
struct Record;

// Refuses rows without a code, rows that repeat one, and rows whose parents form a cycle.
class OutletOrder
{
public:
    OutletOrder(ImportFile &file, const Chain &chain);

    const std::vector<Record *> &parentsFirst() const { return m_order; }
    const Record *recordOf(const QString &code) const { return m_records.value(code.toLower()); }

private:
    QString parentCodeOf(const QString &code) const;
    void visit(QString code);
    void refuseCycle(const QStringList &codes);

    ImportFile &m_file;
    const Chain &m_chain;
    QHash<QString, Record *> m_records; // here, codes are in lower case
    QSet<QString> m_visited;
    std::vector<Record *> m_order;
};

} // namespace orgdesk::server
