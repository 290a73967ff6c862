#include "ui/preferences/PreferencesDialog.h"

#include "models/rows/Formats.h"
#include "models/rows/ReferenceChoices.h"
#include "ui/preferences/Preferences.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/pages/DetailPane.h"

#include <QFileDialog>

namespace orgdesk {

PreferencesDialog::PreferencesDialog(QWidget *parent)
    : FormDialog(parent, tr("Preferences"), tr("Save")), m_authorities(preferences::authorities()),
      m_list(layouts::column())
{
    using namespace layouts;
    setObjectName("preferencesDialog");
    form().addChoice("theme", tr("Theme"),
                     {{"0", tr("Same as the system")}, {"1", tr("Light")}, {"2", tr("Dark")}},
                     QString::number(int(preferences::themeMode())));
    form().addChoice("language", tr("Language"),
                     QList<Choice>{{{}, tr("Same as the system")}} + reference::languages(),
                     preferences::language());
    form().setHint("language", tr("Spanish and Portuguese were translated by a language model."));

    auto *add = new Button("addAuthority", tr("Add a certificate…"), ButtonKind::Secondary, Icon::Add);
    add->onClick([this] { chooseAuthorityFile(); });
    form().add("authorities", tr("Private certificate authorities"), widgetOf(column({m_list, add})));
    form().setHint("authorities",
                   tr("Add one only if your company gave it to you. Orgdesk will trust every server "
                      "that it vouches for."));
    showAuthorities();
    onSubmit([this] { save(); });
}

void PreferencesDialog::chooseAuthorityFile()
{
    auto *chooser =
        new QFileDialog(this, tr("Choose a certificate"), {}, tr("Certificates (*.pem *.crt *.cer *.der)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &PreferencesDialog::addAuthorityFile);
    chooser->open();
}

void PreferencesDialog::addAuthorityFile(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.read(qint64(1024) * 1024) : QByteArray();
    QList<QSslCertificate> found =
        QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    found.removeIf([](const QSslCertificate &certificate) { return certificate.isNull(); });
    form().setError("authorities", found.isEmpty() ? tr("That file holds no certificate.") : QString());
    for (const QSslCertificate &certificate : std::as_const(found)) {
        if (!m_authorities.contains(certificate))
            m_authorities.append(certificate);
    }
    showAuthorities();
}

void PreferencesDialog::showAuthorities()
{
    layouts::clear(m_list);
    for (const QSslCertificate &certificate : std::as_const(m_authorities)) {
        const QString name = certificate.subjectDisplayName();
        auto *remove = Button::iconOnly("removeAuthority", tr("Remove %1").arg(name), Icon::Remove);
        remove->onClick([this, certificate] {
            m_authorities.removeAll(certificate);
            showAuthorities();
        });
        const QString until = tr("Valid until %1").arg(formats::date(certificate.expiryDate()));
        m_list->addWidget(createEntry({.text = name, .subtitle = until, .icon = Icon::Lock}, {remove}));
    }
}

void PreferencesDialog::save()
{
    preferences::setThemeMode(theme::Mode(form().value("theme").toInt()));
    if (m_authorities != preferences::authorities()) {
        preferences::setAuthorities(m_authorities);
        emit authoritiesChanged();
    }
    if (form().value("language") != preferences::language()) {
        preferences::setLanguage(form().value("language"));
        emit languageChanged();
    }
    accept();
}

} // namespace orgdesk

#include "moc_PreferencesDialog.cpp"
