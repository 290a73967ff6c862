// The pages of an organization's window. Each is made when it is first shown, and remembers its layout.
#pragma once

#include "ui/widgets/pages/Destination.h"

#include <QStackedWidget>

#include <functional>

namespace orgdesk {

class PageView;

struct PageDescription
{
    PageId id;
    QString name; // In settings and object names.
    QString title;
    Icon icon;
};

class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    // With an empty `settingsGroup`, nothing is remembered.
    explicit PageStack(const QString &settingsGroup, QWidget *parent = nullptr);

    static QList<PageDescription> allPages();

    void add(PageId id, std::function<PageView *()> create);
    void extend(PageId id, std::function<void(PageView &)> extension);
    bool has(PageId id) const { return m_factories.contains(id); }
    // Saves and deletes every page, and forgets how to make them.
    void clear();

    PageView &showPage(PageId id);
    PageView *currentPage() const;
    void setWritable(bool isWritable);
    void save() const;

private:
    QString groupOf(PageId id) const;

    QString m_settingsGroup;
    QMap<PageId, std::function<PageView *()>> m_factories;
    QMap<PageId, QList<std::function<void(PageView &)>>> m_extensions;
    QMap<PageId, PageView *> m_pages;
    bool m_isWritable = true;
};

} // namespace orgdesk
