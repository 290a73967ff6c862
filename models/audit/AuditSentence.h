// An audit record as a person reads it.
#pragma once

#include "api/contract/actions/AuditAction.h"
#include "api/contract/audit/AuditRecord.h"
#include "models/audit/AuditValues.h"
#include "models/rows/Choice.h"

#include <QCoreApplication>

namespace orgdesk {

class AuditSentence
{
    Q_DECLARE_TR_FUNCTIONS(AuditSentence)

public:
    explicit AuditSentence(AuditRecord record);

    // "Ana Ruiz gave Luis Mora the role Waiter."
    QString text() const;

    // "Give a role"
    QString actionLabel() const;

    // "Sam Lee (support), as Ana Ruiz"
    QString actor() const;
    QString reason() const;
    QList<AuditValues::ReadableChange> changes() const;

    // The reason, or else what changed, in one line.
    QString summary() const;
    Icon icon() const;
    static Icon iconOfKind(const QString &targetKind);

    // For a filter, by label.
    static QList<Choice> actionChoices(Trail trail);

private:
    const AuditRecord::Change *changeEndingIn(const char *name) const;
    bool isInSentence(const AuditRecord::Change &change) const;

    AuditRecord m_record;
    const AuditAction *m_action; // null if only a newer app knows it
    bool m_isPlain = false;
};

} // namespace orgdesk
