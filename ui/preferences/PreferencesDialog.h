// Edits the app's preferences. Nothing changes until Save.
#pragma once

#include "ui/widgets/forms/FormDialog.h"

#include <QSslCertificate>

namespace orgdesk {

class PreferencesDialog : public FormDialog
{
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget *parent);

    // Lists the certificates of a PEM or DER file, or says that it has none.
    void addAuthorityFile(const QString &path);

signals:
    void languageChanged();
    void authoritiesChanged();

private:
    void chooseAuthorityFile();
    void showAuthorities();
    void save();

    QList<QSslCertificate> m_authorities;
    QBoxLayout *m_list;
};

} // namespace orgdesk
