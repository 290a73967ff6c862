// Files for the spreadsheet tests, and ways to send and read them.
#pragma once

#include "tests/support/Fixtures.h"

#include <QStringList>

namespace orgdesk::test {

using Cells = QList<QStringList>;
using PackageParts = QMap<QString, QByteArray>;

QByteArray zipOf(const PackageParts &parts);

// The parts of a workbook. Each sheet is its name and the content of its <sheetData>.
PackageParts workbookParts(const QList<std::pair<QString, QByteArray>> &sheets,
                           const QByteArray &sharedStrings = {}, const QByteArray &styles = {});

// Rows of inline strings.
QByteArray inlineRows(const Cells &rows);

// The header and the rows, as the server's reader finds them.
Cells cellsOf(const QByteArray &file);

// The file after LibreOffice has opened it and saved it as `target`, such as xlsx.
QByteArray throughLibreOffice(const QByteArray &file, const QString &extension, const QString &target);

HttpReply upload(const Caller &caller, const QString &kind, const QByteArray &file,
                 const QueryValues &query = {});

// "created/updated/unchanged", or the refusal.
QString countsOf(const HttpReply &reply);

// "3 timezone import.timezone_unknown" for each problem, of a report or of a refusal.
QStringList problemsOf(const HttpReply &reply);

QHash<QString, QJsonObject> outletsByCode(const Caller &owner);

} // namespace orgdesk::test
