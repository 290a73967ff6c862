// The attributes and values of an audit record's changes, in words: no id and no code is left in them.
#pragma once

#include "api/contract/audit/AuditRecord.h"

#include <QCoreApplication>

namespace orgdesk {

class AuditValues
{
    Q_DECLARE_TR_FUNCTIONS(AuditValues)

public:
    // A side is empty when there was, or is, no value.
    struct ReadableChange
    {
        QString label;
        QString before;
        QString after;

        // "Name: Corner → Harbour"
        QString inOneLine() const;
    };

    static ReadableChange read(const AuditRecord::Change &change);

    // The value after the change or, if none is left, the one before.
    static QString latest(const AuditRecord::Change &change);

private:
    static QString label(const QString &attribute);
    static QString text(const QString &attribute, const AuditRecord::Value &value);
    static QString textOfCode(const QString &name, const QString &code);
};

} // namespace orgdesk
