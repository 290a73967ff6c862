#include "api/server/spreadsheets/engine/CopyText.h"

#include "api/server/plumbing/postgres/Transaction.h"

namespace orgdesk::server {

void CopyText::addRow(const QStringList &values)
{
    for (const QString &value : values) {
        if (value.isEmpty())
            m_text += "\\N";
        else
            m_text += value.toUtf8()
                          .replace('\\', "\\\\")
                          .replace('\t', "\\t")
                          .replace('\n', "\\n")
                          .replace('\r', "\\r");
        m_text += '\t';
    }
    m_text.back() = '\n';
}

void CopyText::copyInto(Transaction &tx, const QByteArray &table) const
{
    if (!m_text.isEmpty())
        tx.copyIn("COPY pg_temp." + table + " FROM STDIN", m_text);
}

} // namespace orgdesk::server
