// A collection that is read a page at a time as the user scrolls, and searched and sorted by the server.
#pragma once

#include "models/rows/RowsModel.h"

namespace orgdesk {

template <typename T>
class PagedModel : public RowsModel
{
public:
    const T &at(int row) const { return *static_cast<const T *>(valueAt(row)); }

    // Copies, which stay valid when the model refreshes. Takes TableView::selectedRows().
    QList<T> at(const QModelIndexList &indexes) const
    {
        QList<T> items;
        for (const QModelIndex &index : indexes)
            items.append(at(index.row()));
        return items;
    }

protected:
    explicit PagedModel(QList<Column> columns, QObject *parent = nullptr)
        : RowsModel(Source::Paged, std::move(columns), parent)
    {}
    PagedModel(Source source, QList<Column> columns, QObject *parent)
        : RowsModel(source, std::move(columns), parent)
    {}

    virtual Reply<Page<T>> fetch(const PageQuery &query) = 0;
    // Unique among the rows, and the same on every read: the item's id.
    virtual QString key(const T &item) const = 0;
    virtual Cell cell(const T &item, int column) const = 0;

private:
    Reply<Page<Row>> fetchRows(const PageQuery &query) final
    {
        return fetch(query).map([this, alive = QPointer<QObject>(this)](const Page<T> &page) {
            Page<Row> rows{{}, page.next, page.meta};
            if (alive) {
                for (const T &item : page.items)
                    rows.items.append({key(item), std::make_shared<const T>(item)});
            }
            return rows;
        });
    }

    Cell cellOf(const void *value, int column) const final
    {
        return cell(*static_cast<const T *>(value), column);
    }
};

} // namespace orgdesk
