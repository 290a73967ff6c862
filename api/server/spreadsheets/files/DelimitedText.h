// Reads CSV and its semicolon and tab variants.
#pragma once

#include "api/server/spreadsheets/files/RowSource.h"

#include <csv.h>

#include <deque>
#include <vector>

namespace orgdesk::server {

// The file as UTF-8: by its byte-order mark, or else by `encoding`, or else as UTF-8.
QByteArray decodeText(const QByteArray &file, const QString &encoding);

class DelimitedText : public RowSource
{
public:
    DelimitedText(QByteArray utf8, char delimiter);
    ~DelimitedText() override;
    Q_DISABLE_COPY_MOVE(DelimitedText)

    std::optional<SheetRow> next() override;

private:
    // libcsv is C, so its callbacks only collect: nothing may be thrown through it.
    struct Piece
    {
        QString cell;
        std::optional<int> rowEnd;
    };

    static void collectCell(void *bytes, size_t size, void *self);
    static void collectRowEnd(int terminator, void *self);
    bool parseMore();
    void assembleRows();

    QByteArray m_text;
    qsizetype m_position = 0;
    bool m_finished = false;
    csv_parser m_parser = {};
    std::vector<Piece> m_pieces;
    SheetRow m_row = {.number = 1, .cells = {}};
    bool m_afterCarriageReturn = false;
    std::deque<SheetRow> m_rows;
};

} // namespace orgdesk::server
