// Reads an email or a phone from a cell, where it may have suffered more than in a form.
#pragma once

#include "api/server/messaging/address/Identifier.h"

namespace orgdesk::server {

// Also from "Ana <ana@example.com>" and from a mailto: link.
std::optional<Identifier> emailInCell(const QString &cell);

// A national number of `country`, or an international one, whose + a spreadsheet drops when it stores a
// number.
std::optional<Identifier> phoneInCell(const QString &cell, const QString &country);

} // namespace orgdesk::server
