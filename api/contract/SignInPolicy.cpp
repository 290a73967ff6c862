#include "api/contract/SignInPolicy.h"

#include <algorithm>

namespace orgdesk {

const std::array<SignInPolicy::Rule, 5> &SignInPolicy::rules()
{
    using enum Rule::Stricter;
    static constexpr std::array<Rule, 5> all{{
        {"codeLength", &SignInPolicy::codeLength, 6, 10, Higher},
        {"codeLifetimeMinutes", &SignInPolicy::codeLifetimeMinutes, 2, 30, Lower},
        {"codeAttempts", &SignInPolicy::codeAttempts, 3, 8, Lower},
        {"totpDigits", &SignInPolicy::totpDigits, 6, 8, Higher},
        {"totpPeriodSeconds", &SignInPolicy::totpPeriodSeconds, 15, 60, Lower},
    }};
    return all;
}

QStringList SignInPolicy::totpAlgorithms()
{
    return {"SHA1", "SHA256", "SHA512"};
}

std::optional<SignInPolicy> SignInPolicy::fromJson(const QJsonObject &json)
{
    SignInPolicy policy;
    for (const Rule &rule : rules()) {
        const int value = json[QLatin1String(rule.name)].toInt();
        if (value < rule.minimum || value > rule.maximum)
            return std::nullopt;
        policy.*rule.value = value;
    }
    policy.totpAlgorithm = json["totpAlgorithm"].toString();
    return totpAlgorithms().contains(policy.totpAlgorithm) ? std::optional(policy) : std::nullopt;
}

QJsonObject SignInPolicy::toJson() const
{
    QJsonObject json{{"totpAlgorithm", totpAlgorithm}};
    for (const Rule &rule : rules())
        json[QLatin1String(rule.name)] = this->*rule.value;
    return json;
}

SignInPolicy SignInPolicy::tightenedBy(const SignInPolicy &other) const
{
    SignInPolicy strictest = *this;
    for (const Rule &rule : rules()) {
        const auto [lower, higher] = std::minmax(this->*rule.value, other.*rule.value);
        strictest.*rule.value = rule.stricter == Rule::Stricter::Higher ? higher : lower;
    }
    if (totpAlgorithms().indexOf(other.totpAlgorithm) > totpAlgorithms().indexOf(totpAlgorithm))
        strictest.totpAlgorithm = other.totpAlgorithm;
    return strictest;
}

} // namespace orgdesk
