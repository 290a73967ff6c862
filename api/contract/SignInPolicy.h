// The rules for emailed codes and for new authenticators. As constructed, it is the default.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <array>
#include <optional>

namespace orgdesk {

struct SignInPolicy
{
    int codeLength = 6;
    int codeLifetimeMinutes = 10;
    int codeAttempts = 5;
    int totpDigits = 6;
    int totpPeriodSeconds = 30;
    QString totpAlgorithm = "SHA1";

    // One of the numbers above, and the bounds within which it is safe.
    struct Rule
    {
        enum class Stricter { Higher, Lower };

        const char *name;
        int SignInPolicy::*value;
        int minimum;
        int maximum;
        Stricter stricter;
    };

    static const std::array<Rule, 5> &rules();
    static QStringList totpAlgorithms(); // weakest first

    // Empty unless every value is there and within its bounds.
    static std::optional<SignInPolicy> fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    // Takes each value from whichever of the two is stricter about it.
    SignInPolicy tightenedBy(const SignInPolicy &other) const;

    friend bool operator==(const SignInPolicy &, const SignInPolicy &) = default;
};

} // namespace orgdesk
