#include "ui/access/RowsDialog.h"

#include "models/rows/RowsModel.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/StateView.h"
#include "ui/widgets/pages/TableView.h"

namespace orgdesk {

RowsDialog::RowsDialog(QWidget *parent, const QString &title, RowsModel *model, const QString &emptyTitle,
                       const QString &verb, std::function<void(int row)> act)
    : FormDialog(parent, title, verb), m_filterBar(new FilterBar), m_table(new TableView)
{
    setContentWidth(720);
    model->setParent(this);
    m_table->setAccessibleName(title);
    m_table->setModel(model);
    m_table->setSelectionMode(act ? QAbstractItemView::SingleSelection
                                  : QAbstractItemView::ExtendedSelection);
    m_filterBar->enableSearch(tr("Search"));
    connect(m_filterBar, &FilterBar::changed, model, [this, model] {
        model->setSearch(m_filterBar->search());
        model->setFilters(m_filterBar->filters());
    });

    auto *view = new StateView(m_table, &model->loadState());
    view->setFixedHeight(fontMetrics().height() * 20);
    view->setKeepsContent([model] { return model->rowCount() > 0; });
    view->setEmptyCheck([=]() -> std::optional<Notice> {
        if (model->rowCount() > 0)
            return std::nullopt;
        return model->query().search.isEmpty() ? Notice{Icon::Inbox, emptyTitle}
                                               : Notice{Icon::Search, tr("Nothing matches")};
    });
    connect(model, &RowsModel::loaded, view, &StateView::refresh);
    connect(model, &RowsModel::restarted, m_table, &TableView::scrollToTop);
    form().addWidget(m_filterBar);
    form().addWidget(view);

    if (act) {
        const auto actOnSelection = [this, act = std::move(act)] {
            if (const QModelIndexList rows = m_table->selectedRows(); !rows.isEmpty())
                act(rows.first().row());
        };
        setSubmittable(false);
        onSubmit(actOnSelection);
        connect(m_table, &TableView::doubleClicked, this, actOnSelection);
        connect(m_table, &TableView::selectedRowsChanged, this,
                [this] { setSubmittable(!m_table->selectedRows().isEmpty()); });
    }
    m_filterBar->focusSearch();
}

} // namespace orgdesk
