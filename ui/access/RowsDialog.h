// The whole of a list of which a pane or a card shows the beginning, with a search.
#pragma once

#include "ui/widgets/forms/FormDialog.h"

#include <QCoreApplication>

namespace orgdesk {

class FilterBar;
class RowsModel;
class TableView;

class RowsDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(RowsDialog)

public:
    // It owns the model. With a `verb`, the main button acts on the selected row.
    RowsDialog(QWidget *parent, const QString &title, RowsModel *model, const QString &emptyTitle,
               const QString &verb = {}, std::function<void(int row)> act = {});

    FilterBar &filterBar() const { return *m_filterBar; }

private:
    FilterBar *m_filterBar;
    TableView *m_table;
};

} // namespace orgdesk
