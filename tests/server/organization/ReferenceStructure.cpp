#include "tests/server/organization/ReferenceStructure.h"

#include <algorithm>

namespace orgdesk::test {

int ReferenceStructure::nextStart(int outlet, int after) const
{
    int start = Forever;
    for (const Period &period : outlets[outlet].periods) {
        if (period.stands && period.from > after)
            start = std::min(start, period.from);
    }
    return start;
}

int ReferenceStructure::endOf(int outlet, const Period &period) const
{
    return std::min(period.givenEnd, nextStart(outlet, period.from));
}

int ReferenceStructure::periodOn(int outlet, int day) const
{
    const QList<Period> &periods = outlets[outlet].periods;
    for (int index = 0; index < periods.size(); ++index) {
        if (periods[index].stands && periods[index].from <= day && day < endOf(outlet, periods[index]))
            return index;
    }
    return None;
}

int ReferenceStructure::unitOn(int outlet, int day) const
{
    const int index = periodOn(outlet, day);
    return index == None ? None : outlets[outlet].periods[index].unit;
}

bool ReferenceStructure::isSound() const
{
    for (int number = 0; number < outlets.size(); ++number) {
        const Outlet &outlet = outlets[number];
        const bool isOpen = isActive(Kind::Outlet, number);
        int depth = 0;
        for (int above = outlet.parent; above != None; above = outlets[above].parent) {
            if (++depth > outlets.size() || outlets[above].site != outlet.site
                || (isOpen && !isActive(Kind::Outlet, above)))
                return false;
        }
        const bool needsClosedUnit = std::ranges::any_of(outlet.periods, [&](const Period &period) {
            return period.stands && endOf(number, period) > today && !isActive(Kind::Unit, period.unit);
        });
        if (isOpen
            && (needsClosedUnit || !isActive(Kind::Site, outlet.site)
                || !isActive(Kind::Brand, outlet.brand)))
            return false;
    }
    return true;
}

int ReferenceStructure::keepIfSound(const ReferenceStructure &changed, int refusal)
{
    if (!changed.isSound())
        return refusal;
    *this = changed;
    return 200;
}

int ReferenceStructure::move(int outlet, int parent)
{
    ReferenceStructure changed = *this;
    changed.outlets[outlet].parent = parent;
    return keepIfSound(changed, 422);
}

int ReferenceStructure::deactivate(Kind kind, int number)
{
    ReferenceStructure changed = *this;
    changed.m_closed.emplaceBack(kind, number);
    return keepIfSound(changed, 409);
}

int ReferenceStructure::reactivate(Kind kind, int number)
{
    ReferenceStructure changed = *this;
    changed.m_closed.removeAll(std::pair(kind, number));
    return keepIfSound(changed, 422);
}

int ReferenceStructure::assign(int outlet, int unit, int from, std::optional<int> until)
{
    if (until && *until <= from)
        return 400;
    if (!isActive(Kind::Outlet, outlet) || !isActive(Kind::Unit, unit) || from < today)
        return 422;

    QList<Period> &periods = outlets[outlet].periods;
    const int covering = periodOn(outlet, from);
    if (covering != None && periods[covering].unit == unit) {
        if (until && *until > nextStart(outlet, from))
            return 409;
        if (until && *until != endOf(outlet, periods[covering]))
            periods[covering].givenEnd = *until;
        return 200;
    }
    if (nextStart(outlet, from) != Forever)
        return 409;
    if (covering != None && periods[covering].from == from)
        periods[covering].stands = false;
    periods.append({unit, from, until.value_or(Forever)});
    return 201;
}

int ReferenceStructure::cancel(int outlet, int period)
{
    Period &cancelled = outlets[outlet].periods[period];
    if (!cancelled.stands || cancelled.from <= today)
        return 409;
    cancelled.stands = false;
    return 200;
}

} // namespace orgdesk::test
