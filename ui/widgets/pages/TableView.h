// The app's table and tree. Columns share its width, can be sorted, resized and hidden; rows copy as cells.
#pragma once

#include <QTreeView>

class QSettings;

namespace orgdesk {

class TableView : public QTreeView
{
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    // Reads each column's ColumnWidthRole, UncutTextRole, StatusColumnRole and SortableRole from the model's
    // header.
    void setModel(QAbstractItemModel *model) override;
    // Rows of one line, not two.
    void setCompact();
    // Shows the arrows that expand rows.
    void setTree();
    // For a short table inside a card or a pane: as tall as its rows, up to `rows`.
    void fitToRows(int rows);
    // While it is, columns that do not fit give way, since the pane tells the same. The name and the status
    // stay.
    void setBesidePane(bool isBesidePane);

    // Sorts the model. Also call it once to show which order the model starts in.
    void sortBy(int column, Qt::SortOrder order = Qt::AscendingOrder);

    // The first cell of each selected row, in the order of the rows.
    QModelIndexList selectedRows() const;
    // Selects the loaded row whose KeyRole is `key`, and scrolls to it.
    bool selectKey(const QString &key);
    void select(const QModelIndex &row);
    // The selected rows with their titles, as tab-separated cells that a spreadsheet takes as text.
    QString selectionAsText() const;
    void copySelection() const;

    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

    void doItemsLayout() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void selectedRowsChanged();

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    bool viewportEvent(QEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void verticalScrollbarValueChanged(int value) override;

private:
    void readColumns();
    void shareWidth();
    int leastWidth(int column) const;
    bool keepsItsWidth(int column) const;
    QList<int> chosenColumns() const;
    QList<int> columnsWithoutRoom() const;
    void handleHeaderClick(int column);
    void showColumnMenu(const QPoint &position);

    QList<int> m_shares;
    QList<int> m_givenWay;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    int m_fittedRows = 0;
    int m_pointerY = -1;
    bool m_isBesidePane = false;
    bool m_isSharing = false;
};

} // namespace orgdesk
