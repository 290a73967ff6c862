// The people of a team import, each with the roles and places of all of their rows.
#pragma once

#include "api/contract/spreadsheets/ImportReport.h"
#include "api/contract/team/Offer.h"
#include "api/server/messaging/address/Identifier.h"

#include <deque>

namespace orgdesk::server {

class ImportFile;
class TenantTransaction;
struct Record;

struct Invitee
{
    Identifier identifier; // the email, where a row has both
    QList<Record *> records = {};
    QList<Offer> offers = {};               // without those that they hold already
    QList<int> offerRows = {};              // where each of those is
    QList<RowChange::Value> described = {}; // each one's role and place, by name
    bool isMember = false;
};

// The field by which a row names its person.
int contactFieldOf(const Record &record);

// Refuses the rows that cannot be read, and with them the other rows of the same person: a part of an
// invitation could not be completed by a later import.
std::deque<Invitee> readInvitees(TenantTransaction &tx, ImportFile &file);

} // namespace orgdesk::server
