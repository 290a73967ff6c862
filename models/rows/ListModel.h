// A short list that is read whole, then searched and sorted here by the text of its cells.
#pragma once

#include "models/rows/PagedModel.h"

namespace orgdesk {

template <typename T>
class ListModel : public PagedModel<T>
{
protected:
    explicit ListModel(QList<Column> columns, QObject *parent = nullptr)
        : PagedModel<T>(RowsModel::Source::Whole, std::move(columns), parent)
    {}

    // Called again when a filter changes; query().filters holds them.
    virtual Reply<QList<T>> fetchAll() = 0;

private:
    Reply<Page<T>> fetch(const PageQuery &) final
    {
        return fetchAll().map([](const QList<T> &items) { return Page<T>{items}; });
    }
};

} // namespace orgdesk
