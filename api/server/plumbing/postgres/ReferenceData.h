// Copies ICU's countries, currencies, locales and time zones into the reference tables.
#pragma once

namespace orgdesk::server {

class Transaction;

// It adds and corrects rows, and never removes one that an organization may still use.
void storeReferenceData(Transaction &tx);

} // namespace orgdesk::server
