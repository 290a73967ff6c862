#include "ui/manual/ManualWindow.h"

#include "ui/manual/ManualText.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"

#include <QLocale>
#include <QScreen>
#include <QShortcut>

namespace orgdesk {

ManualWindow::ManualWindow() : m_text(new ManualText)
{
    using namespace layouts;
    setObjectName("manualWindow");
    setWindowTitle(tr("Orgdesk manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize(ManualText::PictureWidth + 100, 840)
               .boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.
    m_text->setAccessibleName(windowTitle());

    auto *back = new Button("back", tr("Back"), ButtonKind::Quiet, Icon::Back);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    back->onClick([this] { m_text->backward(); });
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto *contents = new Button("contents", tr("Contents"), ButtonKind::Quiet);
    contents->onClick([this] { m_text->setSource(m_text->source().resolved(QUrl("README.md"))); });
    auto *language = new Label(tr("The manual is in English only."), Label::Kind::Small);
    language->setWordWrap(false);
    language->setHidden(QLocale().language() == QLocale::English);
    for (const QKeySequence &keys : {QKeySequence(Qt::Key_Escape), QKeySequence(Qt::CTRL | Qt::Key_W)})
        connect(new QShortcut(keys, this), &QShortcut::activated, this, &QWidget::close);
    setLayout(column(
        {padded({16, 8, 16, 8}, row({back, contents, Stretch, language})), divider(), grow(m_text)}, 0));
}

void ManualWindow::showPage(const QString &page)
{
    m_text->setSource(QUrl("qrc:/manual/" + page + ".md"));
    showNormal();
    raise();
    activateWindow();
    m_text->setFocus();
}

} // namespace orgdesk

#include "moc_ManualWindow.cpp"
