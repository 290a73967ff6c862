// One organization's window: its session, its sidebar, and the pages that the features add.
#pragma once

#include "ui/shell/Workspace.h"

#include <QMainWindow>

namespace orgdesk {

class Banner;
class PageStack;
class Sidebar;
class StateView;
class WindowMenus;

class OrganizationWindow : public QMainWindow, public Workspace
{
    Q_OBJECT

public:
    using Installer = void (*)(Workspace &);

    OrganizationWindow(std::unique_ptr<TenantSession> session, Desktop &desktop, Installer installFeatures);
    ~OrganizationWindow() override;

    TenantSession &session() const override { return *m_session; }
    Desktop &desktop() const override { return m_desktop; }
    QWidget *widget() override { return this; }

    void addPage(PageId id, std::function<PageView *()> create) override;
    void extendPage(PageId id, std::function<void(PageView &)> extend) override;
    void addSettingsSection(const SettingsSection &section) override;
    void addCommand(Menu menu, const Command &command) override;
    void addFinder(Finder finder) override;
    void addDetailSection(Subject subject, const DetailSection &section) override;
    void appendDetailSections(DetailPane &pane, Subject subject, AnyId id) override;
    bool hasPage(PageId id) const override;
    void go(const Destination &destination) override;

    // Null until access is granted, and once it is lost.
    PageView *currentPage() const;
    void openCommandPalette();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void followUndo();
    void showAccess();
    void showContext();
    void showConnection();
    void installPages();
    void removePages();

    std::unique_ptr<TenantSession> m_session;
    Desktop &m_desktop;
    Installer m_installFeatures;
    Sidebar *m_sidebar;
    PageStack *m_pages;
    StateView *m_stateView;
    Banner *m_offlineBanner;
    WindowMenus *m_menus;
    QList<SettingsSection> m_settingsSections;
    QList<Finder> m_finders;
    QMap<Subject, QList<DetailSection>> m_detailSections;
    std::optional<QStringList> m_installedFor;
    PageId m_currentPage = PageId::Overview;
};

} // namespace orgdesk
