// The strip at the left of a window: whose window it is, its pages, and who is signed in.
#pragma once

#include "models/rows/Icon.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QButtonGroup;
class QMenu;

namespace orgdesk {

class Avatar;
class Label;

class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    // `color` marks the badge, the edge and the current entry, so that two windows are never confused.
    void setIdentity(const QString &name, const QString &detail, const QColor &color);
    void setPerson(const QString &name, const QString &detail);
    // What a click on the top, and on the person, opens.
    void setMenus(QMenu *identityMenu, QMenu *personMenu);
    // An entry above the pages, which is never the current one.
    void addShortcut(QAction *action);

    void addEntry(int id, const QString &objectName, const QString &text, Icon icon);
    void clearEntries();
    void setCurrent(int id);
    QColor color() const { return m_color; }

signals:
    void entryChosen(int id);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Heading
    {
        QAbstractButton *button;
        Avatar *avatar;
        Label *name;
        Label *detail;
    };

    static Heading createHeading(const QString &objectName, int avatarSide);

    Heading m_identity;
    Heading m_person;
    QBoxLayout *m_shortcuts;
    QBoxLayout *m_entries;
    QButtonGroup *m_group;
    QColor m_color;
};

} // namespace orgdesk
