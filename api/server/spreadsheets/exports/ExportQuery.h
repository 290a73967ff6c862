// The statement behind an export, whose rows are fetched a batch at a time.
#pragma once

#include "api/server/plumbing/postgres/Transaction.h"

namespace orgdesk::server {

class ExportQuery
{
public:
    // Takes a value and answers its placeholder, such as $2. It is for the filters that exports share with
    // lists.
    std::function<QByteArray(Parameter)> binder();

    void forEachRow(Transaction &tx, const QByteArray &sql,
                    const std::function<void(const Row &)> &visit) const;

private:
    Parameters m_parameters;
};

// The first `count` values of a row.
QStringList textsOf(const Row &row, qsizetype count);

// An expression that gives a timestamptz as a SheetWriter takes it.
QByteArray asInstant(const QByteArray &expression);

} // namespace orgdesk::server
