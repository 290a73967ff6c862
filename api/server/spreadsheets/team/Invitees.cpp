#include "api/server/spreadsheets/team/Invitees.h"

#include "api/server/plumbing/routing/Transactions.h"
#include "api/server/spreadsheets/engine/ImportFile.h"
#include "api/server/spreadsheets/files/Spelling.h"
#include "api/server/spreadsheets/team/Contact.h"
#include "api/server/spreadsheets/team/Employment.h"
#include "api/server/spreadsheets/team/Places.h"
#include "api/server/spreadsheets/team/RoleLabels.h"
#include "api/server/spreadsheets/team/TeamFields.h"

#include <QSet>

#include <algorithm>

namespace orgdesk::server {

namespace {

constexpr qsizetype MaxOffersPerPerson = 100;

class InviteeReader
{
public:
    InviteeReader(TenantTransaction &tx, ImportFile &file)
        : m_tx(tx), m_file(file), m_lastDays(keepCurrentPeople(tx, file)), m_places(tx, file), m_roles(tx),
          m_country(tx.query("SELECT country_code FROM organization.organizations WHERE id = $1",
                             {tx.organizationId()})
                        .one()
                        .text())
    {}

    std::deque<Invitee> read()
    {
        loadMembers();
        groupByPerson();
        for (Invitee &invitee : m_invitees) {
            for (Record *record : std::as_const(invitee.records)) {
                if (!record->isRefused)
                    addOffers(invitee, *record);
            }
            refuseTogether(invitee);
        }
        return std::move(m_invitees);
    }

private:
    struct Holding
    {
        RoleId roleId;
        AnyId placeId;
        bool includesDescendants;
        QDate endsOn;
    };

    // A member without a role has one holding, of nothing.
    void loadMembers()
    {
        const Rows rows = m_tx.query(R"(
            SELECT address ->> 'value', held.*
            FROM identity.memberships m
            CROSS JOIN jsonb_array_elements(m.identifiers) address
            LEFT JOIN LATERAL (SELECT a.role_id, s.place_id, s.include_descendants, a.ends_on
                               FROM identity.role_assignments a
                               JOIN identity.access_scopes s ON s.role_assignment_id = a.id
                               WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())
                               OFFSET 0) held ON true
            WHERE m.organization_id = $1 AND m.status <> 'ended')",
                                     {m_tx.organizationId()});
        for (const Row &row : rows)
            m_holdings[row.text(0)].append(
                {row.id<RoleId>(1), row.id<AnyId>(2), row.boolean(3), row.date(4)});
    }

    // Rows with an email go first, so that a row with only that person's phone finds them.
    void groupByPerson()
    {
        QHash<QString, Invitee *> byAddress;
        for (const bool withEmail : {true, false}) {
            for (Record &record : m_file.records()) {
                if (record.values.at(TeamField::Email).isEmpty() == withEmail)
                    continue;
                const auto phone = phoneInCell(record.values.at(TeamField::Phone), m_country);
                const auto address = withEmail ? emailInCell(record.values.at(TeamField::Email)) : phone;
                if (!address) {
                    refuseContact(record, withEmail);
                    continue;
                }
                Invitee *invitee = byAddress.value(address->value());
                if (!invitee)
                    invitee = &m_invitees.emplace_back(Invitee{*address});
                invitee->records.append(&record);
                byAddress.insert(address->value(), invitee);

                // A phone beside two emails is the shop's, and nobody's own.
                if (withEmail && phone)
                    byAddress.insert(phone->value(),
                                     byAddress.value(phone->value(), invitee) == invitee ? invitee : nullptr);
            }
        }
        std::ranges::sort(m_invitees, {},
                          [](const Invitee &invitee) { return invitee.records.first()->row; });
    }

    void refuseContact(Record &record, bool withEmail)
    {
        const QString phone = record.values.at(TeamField::Phone);
        if (record.isRefused)
            return;
        if (withEmail)
            m_file.refuse(record, TeamField::Email, problems::RowEmailInvalid);
        else if (phone.isEmpty())
            m_file.refuse(record, TeamField::Email, problems::RowContactMissing);
        else
            m_file.refuse(record, TeamField::Phone,
                          isRoundedNumber(phone) ? problems::CellLostDigits : problems::RowPhoneInvalid);
    }

    void addOffers(Invitee &invitee, Record &record)
    {
        const QList<Holding> held = m_holdings.value(invitee.identifier.value());
        invitee.isMember = !held.isEmpty();
        const QString cell = record.values.at(TeamField::Role);
        if (cell.isEmpty() && invitee.isMember)
            return;

        const QString label = cell.isEmpty() ? m_file.defaults().values.at(TeamField::Role) : cell;
        const QList<RoleLabels::Role> roles = m_roles.find(label);
        if (label.isEmpty())
            m_file.refuse(record, TeamField::Role, problems::CellRequired);
        else if (roles.isEmpty())
            m_file.refuse(cell.isEmpty() ? m_file.defaults() : record, TeamField::Role,
                          problems::RowRoleUnknown, m_roles.offerableNames());

        // A row without a place asks for nothing new of a member who has its roles everywhere.
        const auto isHeldEverywhere = [&](const RoleLabels::Role &role) {
            return holds(held, {role.id, {}});
        };
        if (!roles.isEmpty() && !m_places.areNamedBy(record) && std::ranges::all_of(roles, isHeldEverywhere))
            return;

        const bool withNested = takesNestedOutlets(record);
        for (RowPlaces::Place place : m_places.of(record, invitee.isMember)) {
            place.scope.includeDescendants = withNested && place.scope.kind == Scope::Kind::Outlet;
            if (withNested && !place.scope.includeDescendants
                && !record.values.at(TeamField::WithNestedOutlets).isEmpty())
                m_file.refuse(record, TeamField::WithNestedOutlets, problems::RowNestedOutletsMisplaced);
            for (const RoleLabels::Role &role : roles) {
                const Offer offer{role.id, place.scope, m_lastDays.value(record.row)};
                if (!record.isRefused && !holds(held, offer))
                    addOffer(invitee, record, offer, {role.name, place.name});
            }
        }
    }

    // What a row leaves empty, it does not compare.
    static bool holds(const QList<Holding> &held, const Offer &offer)
    {
        return std::ranges::any_of(held, [&](const Holding &holding) {
            return holding.roleId == offer.roleId && holding.placeId == offer.scope.id
                   && holding.includesDescendants >= offer.scope.includeDescendants
                   && (!offer.endsOn.isValid() || holding.endsOn == offer.endsOn);
        });
    }

    bool takesNestedOutlets(Record &record)
    {
        Record &source =
            record.values.at(TeamField::WithNestedOutlets).isEmpty() ? m_file.defaults() : record;
        const QString cell = source.values.at(TeamField::WithNestedOutlets);
        if (!cell.isEmpty() && !yesOrNo(cell))
            m_file.refuse(source, TeamField::WithNestedOutlets, problems::CellNotYesOrNo);
        return yesOrNo(cell).value_or(false);
    }

    struct OfferNames
    {
        QString role;
        QString place;
    };

    void addOffer(Invitee &invitee, Record &record, const Offer &offer, const OfferNames &names)
    {
        for (qsizetype index = 0; index < invitee.offers.size(); ++index) {
            const Offer &earlier = invitee.offers[index];
            if (earlier.roleId == offer.roleId && earlier.endsOn != offer.endsOn)
                return m_file.refuse(record, TeamField::LastDay, problems::RowLastDaysDiffer,
                                     QString::number(invitee.offerRows[index]));
            if (earlier.roleId == offer.roleId && earlier.scope == offer.scope)
                return;
        }
        if (invitee.offers.size() == MaxOffersPerPerson)
            return m_file.refuse(record, TeamField::Role, problems::RowTooManyPlaces,
                                 QString::number(MaxOffersPerPerson));
        invitee.offers.append(offer);
        invitee.offerRows.append(record.row);
        invitee.described << RowChange::Value{"role", {}, names.role}
                          << RowChange::Value{"place", {}, names.place};
        if (offer.scope.includeDescendants)
            invitee.described << RowChange::Value{"withNestedOutlets", {}, "yes"};
        if (offer.endsOn.isValid())
            invitee.described << RowChange::Value{"lastDay", {}, offer.endsOn.toString(Qt::ISODate)};
    }

    void refuseTogether(const Invitee &invitee)
    {
        const auto refused = std::ranges::find_if(invitee.records, &Record::isRefused);
        for (Record *record : invitee.records) {
            if (refused != invitee.records.end() && !record->isRefused)
                m_file.refuse(*record, contactFieldOf(*record), problems::RowPersonRefused,
                              QString::number((*refused)->row));
        }
    }

    TenantTransaction &m_tx;
    ImportFile &m_file;
    QHash<int, QDate> m_lastDays; // by row
    RowPlaces m_places;
    RoleLabels m_roles;
    QString m_country;
    QHash<QString, QList<Holding>> m_holdings; // by each address of each member
    std::deque<Invitee> m_invitees;
};

} // namespace

int contactFieldOf(const Record &record)
{
    return record.values.at(TeamField::Email).isEmpty() ? TeamField::Phone : TeamField::Email;
}

std::deque<Invitee> readInvitees(TenantTransaction &tx, ImportFile &file)
{
    return InviteeReader(tx, file).read();
}

} // namespace orgdesk::server
