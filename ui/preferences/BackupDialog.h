// Saves everything that the local server holds in one new file.
#pragma once

#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class BackupDialog : public FormDialog
{
    Q_OBJECT

public:
    BackupDialog(QWidget *parent, const std::function<Reply<Done>(const QString &path)> &save);
};

} // namespace orgdesk
