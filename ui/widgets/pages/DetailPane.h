// The side of a page that tells about the selected row. It is filled from the top, and filled again on a
// change.
#pragma once

#include "models/rows/Cell.h"

#include <QHash>
#include <QSet>
#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace orgdesk {

class DetailPane : public QWidget
{
    Q_OBJECT

public:
    explicit DetailPane(QWidget *parent = nullptr);

    // Empties the pane and runs `fill`, which makes the calls below. Another `subject` than the last starts
    // at the top.
    void rebuild(const QString &subject, const std::function<void()> &fill);

    // With Icon::None, an avatar of the title's initials.
    void setHeader(const QString &title, const QString &subtitle = {}, Icon icon = Icon::None);
    void addChip(const QString &text, Tone tone);
    // The first two become buttons, and the rest a menu. A ListPage passes its row commands.
    void setActions(const QList<QAction *> &actions);

    // `action`, such as a link Button, stands at the right of the heading.
    void addSection(const QString &title, QWidget *action = nullptr);
    // An empty value shows as a dash.
    void addFact(const QString &label, const QString &value);
    void addFact(const QString &label, QWidget *value);
    void addNote(const QString &text);
    void addWidget(QWidget *widget);
    // A widget that loads its own data: it is made once, and kept for as long as each rebuild asks for that
    // key.
    void addKept(const QString &key, const std::function<QWidget *()> &create);

signals:
    void closeRequested();

private:
    QVBoxLayout *m_header;
    QLayout *m_chips;
    QLayout *m_actions;
    QVBoxLayout *m_body;
    QString m_subject;
    QHash<QString, QWidget *> m_kept;
    QSet<QString> m_askedFor;
};

// An icon, one or two lines, and whatever stands at their right: an entry of a short list in a pane or a
// card.
QWidget *createEntry(const Cell &cell, const QList<QWidget *> &trailing = {});

} // namespace orgdesk
