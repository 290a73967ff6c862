#include "api/server/spreadsheets/team/Invitees.h"

#include "api/server/routing/Transactions.h"
#include "api/server/spreadsheets/Catalog.h"
#include "api/server/spreadsheets/ImportFile.h"
#include "api/server/spreadsheets/files/Spelling.h"
#include "api/server/spreadsheets/team/Contact.h"
#include "api/server/spreadsheets/team/RoleLabels.h"
#include "api/server/spreadsheets/team/TeamFields.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace orgdesk::server {

namespace {

constexpr qsizetype MaxOffersPerPerson = 100;

struct PlaceKind
{
    int field;
    Scope::Kind kind;
    const char *table;
};

constexpr PlaceKind PlaceKinds[] = {{TeamField::Outlet, Scope::Kind::Outlet, "outlets"},
                                    {TeamField::Site, Scope::Kind::Site, "sites"},
                                    {TeamField::BusinessUnit, Scope::Kind::BusinessUnit, "business_units"},
                                    {TeamField::LegalEntity, Scope::Kind::LegalEntity, "legal_entities"},
                                    {TeamField::Brand, Scope::Kind::Brand, "brands"}};

class InviteeReader
{
public:
    InviteeReader(TenantTransaction &tx, ImportFile &file)
        : m_tx(tx), m_file(file), m_roles(tx),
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
    using Holding = std::pair<RoleId, AnyId>;

    // A member without a role has one holding, of nothing.
    void loadMembers()
    {
        const Rows rows = m_tx.query(R"(
            SELECT address ->> 'value', held.role_id, held.place_id
            FROM identity.memberships m
            CROSS JOIN jsonb_array_elements(m.identifiers) address
            LEFT JOIN LATERAL (SELECT a.role_id, s.place_id
                               FROM identity.role_assignments a
                               JOIN identity.access_scopes s ON s.role_assignment_id = a.id
                               WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())
                               OFFSET 0) held ON true
            WHERE m.organization_id = $1 AND m.status <> 'ended')",
                                     {m_tx.organizationId()});
        for (const Row &row : rows)
            m_holdings[row.text(0)].insert({row.id<RoleId>(1), row.id<AnyId>(2)});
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
        const QSet<Holding> held = m_holdings.value(invitee.identifier.value());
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

        QString placeName;
        const Scope scope = scopeOf(record, invitee.isMember, placeName);
        for (const RoleLabels::Role &role : record.isRefused ? QList<RoleLabels::Role>() : roles) {
            const auto isSame = [&](const Offer &offer) {
                return offer.roleId == role.id && offer.scope == scope;
            };
            if (held.contains({role.id, scope.id}) || std::ranges::any_of(invitee.offers, isSame))
                continue;
            if (invitee.offers.size() == MaxOffersPerPerson)
                return m_file.refuse(record, TeamField::Role, problems::RowTooManyPlaces,
                                     QString::number(MaxOffersPerPerson));
            invitee.offers.append({role.id, scope});
            invitee.described << RowChange::Value{"role", {}, role.name}
                              << RowChange::Value{"place", {}, placeName};
        }
    }

    // The narrowest place that the row names; failing that, the defaults'; failing that, the whole
    // organization.
    Scope scopeOf(Record &record, bool isMember, QString &placeName)
    {
        for (Record *source : {&record, &m_file.defaults()}) {
            for (const auto &[field, kind, table] : PlaceKinds) {
                const QString text = source->values.at(field);
                if (text.isEmpty())
                    continue;
                if (!m_places.contains(field))
                    m_places.emplace(field, Catalog::load(m_tx, table));
                const QList<const Element *> found = m_places[field].find(text);
                if (found.isEmpty())
                    m_file.refuse(*source, field, problems::RowTargetUnknown);

                // A member may still hold a role at a place that has closed.
                const Element *place = isMember && found.size() == 1
                                           ? found.first()
                                           : m_places[field].resolve(text, m_file, *source, field);
                placeName = place ? place->name : QString();
                return {kind, place ? place->id : AnyId()};
            }
        }
        return {};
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
    RoleLabels m_roles;
    QString m_country;
    QHash<QString, QSet<Holding>> m_holdings; // by each address of each member
    std::map<int, Catalog> m_places;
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
