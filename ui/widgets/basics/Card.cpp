#include "ui/widgets/basics/Card.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QKeyEvent>
#include <QPainter>

namespace orgdesk {

using namespace layouts;

Card::Card(const QString &title, const QString &description, QWidget *parent)
    : QWidget(parent), m_header(row()), m_body(column({}, 12))
{
    setAccessibleName(title);
    if (!title.isEmpty()) {
        QWidget *explanation = description.isEmpty() ? nullptr : new Label(description, Label::Kind::Muted);
        m_header->addLayout(column({new Label(title, Label::Kind::Heading), explanation}, 4), 1);
    }
    setLayout(padded(20, column({m_header, grow(m_body)}, 16)));
}

void Card::addToHeader(QWidget *widget)
{
    m_header->addWidget(widget, 0, Qt::AlignTop | Qt::AlignRight);
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPanel(painter, rect(), theme::color(theme::Token::Surface), theme::color(theme::Token::Border), 10);
}

CardButton::CardButton(const QString &objectName, QWidget *mark, const QString &title,
                       const QString &description)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setAccessibleDescription(description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QWidget *explanation = description.isEmpty() ? nullptr : new Label(description, Label::Kind::Small);
    auto *text =
        column({Stretch, (new Label(title, Label::Kind::Strong))->elided(), explanation, Stretch}, 2);
    setLayout(padded({14, 12, 14, 12}, row({mark, grow(text), new IconMark(Icon::Right)}, 14)));
}

QSize CardButton::sizeHint() const
{
    return layout()->sizeHint();
}

void CardButton::paintEvent(QPaintEvent *)
{
    using theme::Token;
    QPainter painter(this);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const bool isLit = isEnabled() && (underMouse() || isDown());
    paintPanel(painter, rect(), theme::color(isLit ? Token::Hover : Token::Surface),
               theme::color(showsFocus ? Token::Accent : (isLit ? Token::StrongBorder : Token::Border)), 10);
}

void CardButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace orgdesk
