// How each audited action of every module is worded.
#pragma once

#include <QCoreApplication>
#include <QList>

namespace orgdesk {

class AuditActions
{
    Q_DECLARE_TR_FUNCTIONS(AuditActions)

public:
    // Both texts are untranslated. In the sentence, %1 is who acted and %2 the target; %3 and %4 are the
    // values of the changes whose attributes end in `details`. Of an action's several wordings, the first
    // whose details the record has is used.
    struct Wording
    {
        const char *action;
        const char *label;
        const char *sentence;
        QList<const char *> details = {};

        // Whether the platform log can hold it too.
        bool isByStaff() const;
    };

    static const QList<Wording> &inOrganizations();

    // Those that only the platform log holds.
    static const QList<Wording> &onThePlatform();
};

} // namespace orgdesk
