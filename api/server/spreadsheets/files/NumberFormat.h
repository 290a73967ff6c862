// What a workbook's number format says about a cell that was meant as text, such as a code or a phone.
#pragma once

#include <QString>

namespace orgdesk::server {

class NumberFormat
{
public:
    NumberFormat() = default;

    // `code` is empty for a built-in format.
    NumberFormat(int id, const QString &code);

    bool isText() const { return m_isText; }
    bool isDate() const { return m_isDate; }

    // Every digit and no exponent, with the leading zeros that the spreadsheet shows.
    QString show(double number) const;

private:
    bool m_isText = false;
    bool m_isDate = false;
    QString m_digitMask; // such as 00000-0000
};

} // namespace orgdesk::server
