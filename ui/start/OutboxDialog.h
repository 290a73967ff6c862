// Shows the messages that the local server could not send for lack of a mail provider.
#pragma once

#include <QDialog>

namespace orgdesk {

class OutboxDialog : public QDialog
{
    Q_OBJECT

public:
    OutboxDialog(const QString &folder, QWidget *parent);
};

} // namespace orgdesk
