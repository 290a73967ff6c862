// Every limit on guessing, and on making the server send codes.
#pragma once

#include "api/server/identity/AttemptLimit.h"
#include "api/server/identity/Identifier.h"
#include "api/server/runtime/Module.h"

namespace orgdesk::server::limits {

using std::chrono::hours;
using std::chrono::minutes;

// By address alone. They leave room for a whole crew on one shop's Wi-Fi.
inline constexpr AddressLimit AsksForCode{"code-request", {120, minutes(10)}};
inline constexpr AddressLimit AnswersCode{"code-answer", {300, minutes(10)}};
inline constexpr Limit WrongPasswordsFromAddress{100, minutes(15)};

// WhatsApp may carry only 120 messages in that time, and one caller must not take them all.
inline constexpr Limit PhoneCodesFromAddress{40, minutes(10)};

// Each code to an address of the caller's choice costs a message, so one account may ask for only a few.
inline constexpr Limit AdditionsByPerson{10, hours(1)};

inline AttemptLimit signIn(const Services &services, const Request &request, const Identifier &identifier)
{
    return {services.counters,
            CounterKey::ofIdentifier("sign-in", identifier.value()),
            request.address,
            {10, minutes(15)},
            {100, minutes(15)}};
}

inline AttemptLimit ownPassword(const Services &services, const Request &request, IdentityId person)
{
    return {services.counters,
            CounterKey::ofUser("own-password", person),
            request.address,
            {10, minutes(15)},
            {50, minutes(15)}};
}

inline AttemptLimit secondFactor(const Services &services, const Request &request, IdentityId person)
{
    return {services.counters,
            CounterKey::ofUser("second-factor", person),
            request.address,
            {10, hours(1)},
            {30, hours(1)}};
}

inline void spendCode(const Services &services, const Request &request, const Identifier &identifier,
                      const char *purpose)
{
    if (identifier.type() == Identifier::Type::Phone)
        services.counters.enforce(CounterKey::ofAddress("phone-code", request.address),
                                  PhoneCodesFromAddress);
    AttemptLimit(services.counters, CounterKey::ofIdentifier(purpose, identifier.value()), request.address,
                 {5, hours(1)}, {20, hours(1)})
        .spend();
}

} // namespace orgdesk::server::limits
