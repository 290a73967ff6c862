// The rules of the tree, the lifecycle and assignments, as simply as they can be put. Each command answers
// the HTTP status that the server should.
#pragma once

#include <QList>

#include <optional>

namespace orgdesk::test {

// Things are numbered from 0, and days count from the first day of the run.
class ReferenceStructure
{
public:
    static constexpr int None = -1;
    static constexpr int Forever = 1'000'000;

    enum class Kind { Outlet, Site, Brand, Unit };

    // A period lasts until the end that it was given, or until the next one that still stands begins.
    struct Period
    {
        int unit;
        int from;
        int givenEnd;
        bool stands = true;
    };

    struct Outlet
    {
        int site;
        int brand;
        int parent = None;
        QList<Period> periods = {}; // in the order in which they were made
    };

    QList<Outlet> outlets;
    int today = 0;

    bool isActive(Kind kind, int number) const { return !m_closed.contains({kind, number}); }
    int unitOn(int outlet, int day) const;

    int move(int outlet, int parent);
    int deactivate(Kind kind, int number);
    int reactivate(Kind kind, int number);
    // An empty `until` is one that was not sent.
    int assign(int outlet, int unit, int from, std::optional<int> until);
    int cancel(int outlet, int period);

private:
    int nextStart(int outlet, int after) const;
    int endOf(int outlet, const Period &period) const;
    int periodOn(int outlet, int day) const;
    bool isSound() const;
    int keepIfSound(const ReferenceStructure &changed, int refusal);

    QList<std::pair<Kind, int>> m_closed;
};

} // namespace orgdesk::test
