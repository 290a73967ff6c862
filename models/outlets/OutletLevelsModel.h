// The nodes of the outlet tree, read a level and a page at a time. Rows are matched by id and updated in
// place.
#pragma once

#include "models/outlets/OutletTreeQuery.h"
#include "models/rows/LoadState.h"

#include <QAbstractItemModel>
#include <QTimer>

namespace orgdesk {

class TenantSession;

class OutletLevelsModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    ~OutletLevelsModel() override;

    LoadState &loadState() { return m_loadState; }
    const OutletTreeQuery &query() const { return m_query; }
    void setQuery(const OutletTreeQuery &query);

    // Among the rows that have been read.
    QModelIndex find(AnyId id) const;
    const OutletTreeItem &itemAt(const QModelIndex &index) const;
    // Null for a group's heading, and for no index.
    const Outlet *outletAt(const QModelIndex &index) const;

    // A view calls it for the rows that it shows: near the end of a level, the next page is read. fetchMore()
    // reads only a level's first page, because QTreeView calls it on every layout and would so read them all.
    void readAhead(const QModelIndex &shown);
    // Reads another page of the first open level that has one. False once they are all complete.
    bool readOn(const QModelIndex &parent = {});
    // Forgets a collapsed level, which then costs neither memory nor a request on each change.
    void release(const QModelIndex &parent);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    bool hasChildren(const QModelIndex &parent = {}) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    void levelRead();
    // A level below the top, or a later page, could not be read.
    void levelFailed(const QModelIndex &parent, const orgdesk::Failure &failure);

protected:
    OutletLevelsModel(TenantSession &session, QObject *parent);

private:
    struct Node;
    using NodePointer = std::shared_ptr<Node>;

    Node &nodeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Node &node) const;
    bool isExpandable(const Node &node) const;

    void restart();
    void reload(Node &node);
    void read(Node &node, qsizetype wanted, const Page<OutletTreeItem> &sofar);
    void finishReading(Node &node, const Page<OutletTreeItem> &page);
    void handleFailure(Node &node, const Failure &failure);
    void merge(Node &node, const QList<OutletTreeItem> &items);
    void removeChildrenNotIn(Node &node, const QHash<AnyId, int> &places);
    void reorderChildren(Node &node, const QHash<AnyId, int> &places);

    TenantSession &m_session;
    OutletTreeQuery m_query;
    NodePointer m_root;
    LoadState m_loadState;
    QTimer m_restartTimer;
};

} // namespace orgdesk
