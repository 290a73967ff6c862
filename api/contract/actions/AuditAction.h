// One kind of audited change: its name, which is also its event's type, what it makes stale, and its words.
// Each is declared once, beside this file, and enters the catalogue by that.
#pragma once

#include "api/contract/Topic.h"

#include <QList>
#include <QString>

namespace orgdesk {

// Which of an organization's trail and the platform log can hold an action.
enum class Trail { Organization, Platform, Both };

class AuditAction
{
public:
    // Mark the texts with QT_TRANSLATE_NOOP("Audit", …). In the sentence, %1 is who acted and %2 the target;
    // %3 and %4 are the values of the changes whose attributes end in `details`. `plainSentence` is for a
    // record without them.
    AuditAction(const char *name, Trail trail, Topics topics, const char *label, const char *sentence,
                QList<const char *> details = {}, const char *plainSentence = nullptr);
    Q_DISABLE_COPY_MOVE(AuditAction)

    // By name.
    static QList<const AuditAction *> allIn(Trail trail);
    static const AuditAction *find(const QString &name);

    const QString name;
    const Trail trail;
    const Topics topics;
    const char *const label;
    const char *const sentence;
    const QList<const char *> details;
    const char *const plainSentence;
};

} // namespace orgdesk
