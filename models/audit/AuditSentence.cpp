#include "models/audit/AuditSentence.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace orgdesk {
namespace {

// In one pass, so that a "%2" in someone's name stays as it is; and a sentence may leave any of them out.
QString withPlaceholders(const QString &sentence, const QStringList &values)
{
    static const QRegularExpression placeholder("%([1-4])");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(sentence)) {
        filled +=
            sentence.mid(done, match.capturedStart() - done) + values.value(match.captured(1).toInt() - 1);
        done = match.capturedEnd();
    }
    return filled + sentence.mid(done);
}

} // namespace

AuditSentence::AuditSentence(AuditRecord record) : m_record(std::move(record))
{
    const auto isThere = [this](const char *detail) { return changeEndingIn(detail) != nullptr; };
    for (const auto *wordings : {&AuditActions::inOrganizations(), &AuditActions::onThePlatform()}) {
        for (const AuditActions::Wording &wording : *wordings) {
            if (m_record.action != QLatin1String(wording.action))
                continue;
            m_wording = &wording;
            if (std::ranges::all_of(wording.details, isThere))
                return;
        }
    }
}

QString AuditSentence::text() const
{
    if (m_record.isDenied && !m_record.targetName.isEmpty())
        return tr("%1 was refused: %2 (%3).").arg(actor(), actionLabel(), m_record.targetName);
    if (m_record.isDenied)
        return tr("%1 was refused: %2.").arg(actor(), actionLabel());
    if (!m_wording)
        return tr("%1 did something that only a newer version of this app can describe.").arg(actor());

    QStringList values{actor(), m_record.targetName.isEmpty() ? tr("(unknown)") : m_record.targetName};
    for (const char *detail : m_wording->details) {
        const AuditRecord::Change *change = changeEndingIn(detail);
        values << (change ? AuditValues::latest(*change) : tr("(unknown)"));
    }
    return withPlaceholders(AuditActions::tr(m_wording->sentence), values);
}

QString AuditSentence::actionLabel() const
{
    return m_wording ? AuditActions::tr(m_wording->label) : tr("Another action");
}

QString AuditSentence::actor() const
{
    if (m_record.actorId.isNull())
        return m_record.isBySupport ? tr("The server's operator") : QStringLiteral("Orgdesk");
    if (!m_record.visitedMemberName.isEmpty())
        return tr("%1 (support, as %2)").arg(m_record.actorName, m_record.visitedMemberName);
    return m_record.isBySupport ? tr("%1 (support)").arg(m_record.actorName) : m_record.actorName;
}

// Staff give their reasons in their own words; the server gives a code.
QString AuditSentence::reason() const
{
    const QHash<QString, QString> sentences{
        {"permission_missing", tr("Their role does not allow it.")},
        {"privilege_exceeded", tr("It goes beyond their own access.")},
        {"revoked_by_member", {}},
        {"reissued", tr("A new invitation took its place.")},
        {"expired_replaced", tr("It had expired, and a new invitation took its place.")},
        {"sender_lost_right", tr("Whoever sent it could no longer give those roles.")},
        {"maker_lost_right", tr("Whoever made it was no longer an active owner.")},
        {"invitee_removed", tr("It was for someone whose membership ended.")},
        {"invitee_is_member", tr("It was for an address that a member gave up.")},
        {"left", tr("They left of their own accord.")},
        {"ownership_transferred", tr("Ownership was handed over.")}};
    return sentences.value(m_record.reason, m_record.reason);
}

QList<AuditValues::ReadableChange> AuditSentence::changes() const
{
    QList<AuditValues::ReadableChange> readable;
    for (const AuditRecord::Change &change : m_record.changes)
        readable.append(AuditValues::read(change));
    return readable;
}

QString AuditSentence::summary() const
{
    QStringList parts;
    if (!reason().isEmpty())
        parts << reason().simplified();
    for (const AuditRecord::Change &change : m_record.changes) {
        if (!isInSentence(change))
            parts << AuditValues::read(change).inOneLine();
    }
    return parts.join(" · ");
}

Icon AuditSentence::icon() const
{
    if (m_record.isDenied)
        return Icon::Lock;
    return m_record.isBySupport ? Icon::Support : iconOfKind(m_record.targetKind);
}

Icon AuditSentence::iconOfKind(const QString &targetKind)
{
    static const QHash<QString, Icon> byKind{{"organization", Icon::Organization},
                                             {"legal_entity", Icon::LegalEntity},
                                             {"business_unit", Icon::BusinessUnit},
                                             {"brand", Icon::Brand},
                                             {"site", Icon::Site},
                                             {"sales_channel", Icon::Channel},
                                             {"outlet", Icon::Outlets},
                                             {"membership", Icon::Person},
                                             {"invitation", Icon::Invitations},
                                             {"role", Icon::Role},
                                             {"role_assignment", Icon::Role},
                                             {"api_key", Icon::Key},
                                             {"webhook", Icon::Webhook}};
    return byKind.value(targetKind.section(u'.', -1), Icon::Settings);
}

QList<Choice> AuditSentence::actionChoices(const QList<AuditActions::Wording> &wordings)
{
    QList<Choice> choices;
    for (const AuditActions::Wording &wording : wordings) {
        if (choices.isEmpty() || choices.last().value != QLatin1String(wording.action))
            choices.append({QString::fromLatin1(wording.action), AuditActions::tr(wording.label)});
    }
    std::ranges::sort(choices, [](const Choice &left, const Choice &right) {
        return left.text.localeAwareCompare(right.text) < 0;
    });
    return choices;
}

const AuditRecord::Change *AuditSentence::changeEndingIn(const char *name) const
{
    const QString ending = u'.' + QString::fromLatin1(name);
    const auto found = std::ranges::find_if(m_record.changes, [&](const AuditRecord::Change &change) {
        return change.attribute.endsWith(ending);
    });
    return found == m_record.changes.end() ? nullptr : &*found;
}

// The sentence itself tells a status, the name of something new, and its own details.
bool AuditSentence::isInSentence(const AuditRecord::Change &change) const
{
    const bool isReplacement = !change.before.isAbsent() && !change.after.isAbsent();
    const QString name = change.attribute.section(u'.', -1);
    if (name == "status" || name == "identifier_type" || name == "replaces" || name == "membership_id")
        return true;
    if (isReplacement || !m_wording)
        return false;
    return AuditValues::latest(change) == m_record.targetName
           || std::ranges::any_of(m_wording->details,
                                  [&](const char *detail) { return name == QLatin1String(detail); });
}

} // namespace orgdesk
