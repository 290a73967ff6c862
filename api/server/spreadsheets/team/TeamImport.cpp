#include "api/server/spreadsheets/team/TeamImport.h"

#include "api/contract/actions/TeamActions.h"
#include "api/contract/problems/TeamProblems.h"
#include "api/server/spreadsheets/team/Invitees.h"
#include "api/server/spreadsheets/team/TeamFields.h"
#include "api/server/team/Inviting.h"

#include <QSet>

#include <bit>

namespace orgdesk::server {

namespace {

QList<ImportLimit> readInvitationLimits(TenantTransaction &tx)
{
    QList<ImportLimit> limits;
    for (const Row &row : tx.query("SELECT * FROM identity.invitation_allowances()")) {
        limits.append({row.text("code"), int(row.integer("used")), 0,
                       row.isNull("allowed") ? std::nullopt : std::optional(int(row.integer("allowed")))});
    }
    return limits;
}

class TeamInviter
{
public:
    TeamInviter(TenantTransaction &tx, const Services &services, ImportFile &file)
        : m_tx(tx), m_inviter(tx, services), m_file(file), m_limits(readInvitationLimits(tx))
    {}

    void invite(const Invitee &invitee)
    {
        QSet<RoleId> roles;
        for (const Offer &offer : invitee.offers)
            roles.insert(offer.roleId);

        if (invitee.isMember && roles.isEmpty())
            ++m_unchanged;
        else if (invitee.isMember)
            refuse(invitee, problems::InviteeAlreadyMember);
        else if (roles.size() > MaxRolesPerInvitation)
            refuse(invitee, problems::RowTooManyRoles, QString::number(MaxRolesPerInvitation));
        else
            send(invitee);
    }

    const QString &denialReason() const { return m_denialReason; }

    ImportReport report() const
    {
        ImportReport report = m_file.startReport();
        report.created = m_created;
        report.unchanged = m_unchanged;
        report.changes = m_changes;
        report.limits = m_limits;
        for (ImportLimit &limit : report.limits)
            limit.needed = m_created + m_pastLimit;
        return report;
    }

private:
    void send(const Invitee &invitee)
    {
        try {
            if (!m_inviter.invite(invitee.identifier, invitee.offers).isNew) {
                ++m_unchanged;
                return;
            }
        } catch (const Problem &refusal) {
            if (!refusal.denialReason().isEmpty())
                m_denialReason = refusal.denialReason();
            return refuse(invitee, refusal.code());
        }
        if (++m_created <= ImportReport::MaxChanges)
            m_changes.append(
                {invitee.records.first()->row, true, invitee.identifier.value(), invitee.described});

        // Look-ups that were planned while the tables were small would go on scanning them whole.
        if (m_created >= 128 && std::has_single_bit(unsigned(m_created)))
            m_tx.enqueue("DISCARD PLANS");
    }

    void refuse(const Invitee &invitee, const ProblemCode &code, const QString &argument = {})
    {
        const bool isAboutRole = &code == &problems::RowTooManyRoles || &code == &problems::InvitationRefused
                                 || &code == &problems::InvitationRoleVerticalInactive
                                 || &code == &problems::InvitationPrivilegeExceeded;
        if (&code == &problems::InvitationPendingLimitReached || &code == &problems::InvitationRateLimited)
            ++m_pastLimit;
        for (Record *record : invitee.records)
            m_file.refuse(*record, isAboutRole ? TeamField::Role : contactFieldOf(*record), code, argument);
    }

    TenantTransaction &m_tx;
    Inviter m_inviter;
    ImportFile &m_file;
    QList<ImportLimit> m_limits;
    QList<RowChange> m_changes;
    int m_created = 0;
    int m_unchanged = 0;
    int m_pastLimit = 0;
    QString m_denialReason;
};

// Only the command knows all of its refusals, so invitations are made first and undone if the import is
// refused.
ImportReport importTeam(const Services &services, TenantTransaction &tx, const Request &, ImportFile &file,
                        const Verdict &verdict)
{
    TeamInviter inviter(tx, services, file);
    for (const Invitee &invitee : readInvitees(tx, file)) {
        if (!invitee.records.first()->isRefused)
            inviter.invite(invitee);
    }

    const ImportReport report = inviter.report();
    try {
        verdict(report);
    } catch (const Problem &refusal) {
        throw inviter.denialReason().isEmpty() ? refusal : refusal.asDenial(inviter.denialReason());
    }
    if (!inviter.denialReason().isEmpty()) {
        tx.enqueue("SELECT audit.record($1, 'organization.organization', $2, '[]', $3, 'denied')",
                   {actions::InvitationCreated.name, tx.organizationId(), inviter.denialReason()});
    }
    return report;
}

} // namespace

ImportKind teamImport(const Services &services)
{
    return {
        .name = "team",
        .guards = {.method = {},
                   .path = {},
                   .permission = permissions::TeamManage,
                   .permissionAnywhere = true,
                   .refusal = &problems::IdentityActionForbidden,
                   .denial = {actions::InvitationCreated},
                   .locksAdministration = true},
        .vocabulary = &teamVocabulary(),
        .keyFields = {TeamField::Email, TeamField::Phone},
        .withoutKey = &problems::FileLacksContactColumn,
        .templateColumns = {{"email", 32}, {"phone", 20}, {"role", 18}, {"outlet", 14}, {"businessUnit", 20}},
        .templateRows = {{"first.person@example.com", "", "Manager", "*"},
                         {"second.person@example.com", "", "Cashier", "001"}},
        .run = std::bind_front(importTeam, std::cref(services))};
}

} // namespace orgdesk::server
