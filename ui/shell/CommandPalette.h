// One field that finds any page, command, member, outlet or organization, and goes there.
#pragma once

#include "api/client/Reply.h"
#include "models/rows/Choice.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QListView;

namespace orgdesk {

class ChoiceListModel;

class CommandPalette : public QDialog
{
    Q_OBJECT

public:
    struct Entry
    {
        Choice choice;
        std::function<void()> run;
    };
    using Source = std::function<Reply<QList<Entry>>(const QString &text)>;

    // `commands` are searched here, at each key; `sources` are asked after a pause.
    CommandPalette(QWidget *window, const QList<Entry> &commands, const QList<Source> &sources);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void handleTyping();
    void askSources();
    void showEntries();
    void choose(int row);

    QList<Entry> m_commands;
    QList<Source> m_sources;
    QMap<int, QList<Entry>> m_found;
    QList<Entry> m_shown;
    QLineEdit *m_field;
    QListView *m_list;
    ChoiceListModel *m_model;
    QTimer m_typingPause;
    int m_generation = 0;
    qsizetype m_awaited = 0;
};

} // namespace orgdesk
