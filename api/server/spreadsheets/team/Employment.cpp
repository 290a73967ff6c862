#include "api/server/spreadsheets/team/Employment.h"

#include "api/contract/problems/SpreadsheetProblems.h"
#include "api/server/plumbing/routing/Transactions.h"
#include "api/server/spreadsheets/engine/ImportFile.h"
#include "api/server/spreadsheets/files/DayColumn.h"
#include "api/server/spreadsheets/files/Spelling.h"
#include "api/server/spreadsheets/team/TeamFields.h"

namespace orgdesk::server {
namespace {

// Phrases with commas between. One that ends in "o" stands for its feminine too.
QHash<QString, bool> meaningsOf(const QString &yes, const QString &no)
{
    QHash<QString, bool> meanings;
    for (const bool meaning : {true, false}) {
        for (const QString &word : (meaning ? yes : no).split(", ")) {
            meanings.insert(wordKey(word), meaning);
            if (word.size() > 3 && word.endsWith('o'))
                meanings.insert(wordKey(word.chopped(1) + 'a'), meaning);
        }
    }
    meanings.remove(QString());
    return meanings;
}

std::optional<bool> meaningIn(const QHash<QString, bool> &meanings, const QString &cell)
{
    const auto found = meanings.constFind(wordKey(cell));
    return found == meanings.cend() ? std::nullopt : std::optional(*found);
}

std::optional<bool> worksThere(const QString &status)
{
    static const QHash<QString, bool> meanings = meaningsOf(
        "active, employed, current, working, hired, new hire, invited, full time, part time, seasonal, temporary, "
        "probation, activo, vigente, alta, contratado, tiempo completo, medio tiempo, ativo, admitido, trabalhando",
        "terminated, termed, inactive, ended, suspended, former, left, resigned, retired, dismissed, fired, separated, "
        "laid off, deceased, archived, deactivated, disabled, deleted, leave, on leave, leave of absence, LOA, "
        "inactivo, baja, retirado, despedido, terminado, desvinculado, cesado, suspendido, licencia, "
        "inativo, demitido, desligado, afastado, suspenso, encerrado, licença");
    const std::optional<bool> meaning = meaningIn(meanings, status);
    return meaning ? meaning : yesOrNo(status);
}

class EmploymentReader
{
public:
    EmploymentReader(TenantTransaction &tx, ImportFile &file) : m_file(file), m_today(readToday(tx))
    {
        for (const Record &record : file.records())
            m_days.notice(record.values.at(TeamField::LastDay));
    }

    bool isLeftOut(Record &record)
    {
        // Anything in a column of leavers marks one: a yes, a date, a reason.
        const QString inactive = sourceOf(record, TeamField::Inactive).values.at(TeamField::Inactive);
        return record.isHidden || (!inactive.isEmpty() && yesOrNo(inactive).value_or(true))
               || saysGone(record, TeamField::Status) || saysGone(record, TeamField::Active)
               || hasEnded(record);
    }

    const QHash<int, QDate> &lastDays() const { return m_lastDays; }

private:
    // The earliest day that is not yet over at every site.
    static QDate readToday(TenantTransaction &tx)
    {
        return tx
            .query(
                R"(SELECT min(day) FROM generate_series(-1, 1) AS step, LATERAL (SELECT reference.now()::date + step) AS near (day)
                           WHERE identity.end_of_day($1, day) > reference.now())",
                {tx.organizationId()})
            .one()
            .date();
    }

    Record &sourceOf(Record &record, int field)
    {
        return record.values.at(field).isEmpty() && !m_file.defaults().values.at(field).isEmpty()
                   ? m_file.defaults()
                   : record;
    }

    // A status is often filled in only for leavers. An empty Active may as well be a box that is not ticked.
    bool saysGone(Record &record, int field)
    {
        Record &source = sourceOf(record, field);
        const QString cell = source.values.at(field);
        if (cell.isEmpty() && (field == TeamField::Status || !m_file.hasColumn(field)))
            return false;
        const std::optional<bool> works = worksThere(cell);
        if (!works)
            m_file.refuse(source, field,
                          field == TeamField::Status ? problems::RowStatusUnknown : problems::CellNotYesOrNo);
        return works == false;
    }

    bool hasEnded(Record &record)
    {
        Record &source = sourceOf(record, TeamField::LastDay);
        const QString cell = source.values.at(TeamField::LastDay);
        if (cell.isEmpty())
            return false;
        const auto day = m_days.read(cell);
        if (const auto *problem = std::get_if<const ProblemCode *>(&day)) {
            m_file.refuse(source, TeamField::LastDay, **problem);
            return false;
        }
        m_lastDays.insert(record.row, std::get<QDate>(day));
        return std::get<QDate>(day) < m_today;
    }

    ImportFile &m_file;
    QDate m_today;
    DayColumn m_days;
    QHash<int, QDate> m_lastDays;
};

} // namespace

std::optional<bool> yesOrNo(const QString &cell)
{
    static const QHash<QString, bool> meanings =
        meaningsOf("yes, y, true, 1, x, sí, s, sim, verdadero, verdadeiro", "no, n, false, 0, não, falso");
    return meaningIn(meanings, cell);
}

QHash<int, QDate> keepCurrentPeople(TenantTransaction &tx, ImportFile &file)
{
    EmploymentReader reader(tx, file);
    file.leaveOut([&](Record &record) { return reader.isLeftOut(record); });
    return reader.lastDays();
}

} // namespace orgdesk::server
