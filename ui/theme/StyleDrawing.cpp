// The painting half of Style.
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/theme/Style.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace orgdesk {
namespace {

using theme::color;
using theme::Token;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

ButtonKind kindOf(const QWidget *button)
{
    return button ? ButtonKind(button->property(ButtonKindProperty).toInt()) : ButtonKind::Secondary;
}

QRect centredSquare(const QRect &box, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, box);
}

void drawArrow(QPainter &painter, Icon direction, const QRect &box, int side = 16)
{
    paintIcon(painter, direction, centredSquare(box, side), color(Token::MutedText));
}

void drawField(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const bool isInvalid = widget && widget->property(InvalidProperty).toBool();
    const bool isFocused = has(option, QStyle::State_HasFocus);
    const QColor ring = color(isInvalid ? Token::Danger : Token::Accent);
    const bool isEnabled = has(option, QStyle::State_Enabled);
    paintPanel(painter, option.rect, color(isEnabled ? Token::Surface : Token::Hover),
               isInvalid || isFocused ? ring : color(isEnabled ? Token::StrongBorder : Token::Border));
    if (isFocused)
        paintPanel(painter, option.rect.adjusted(1, 1, -1, -1), {}, ring, theme::Radius - 1);
}

void drawButtonPanel(QPainter &painter, const QStyleOption &option, ButtonKind kind)
{
    const bool isSolid = kind == ButtonKind::Primary || kind == ButtonKind::Danger;
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const double pressure =
        has(option, QStyle::State_Sunken) ? 0.14 : has(option, QStyle::State_MouseOver) * 0.06;
    if (isSolid) {
        const QColor fill = color(kind == ButtonKind::Danger ? Token::Danger : Token::Accent);
        paintPanel(painter, option.rect,
                   isEnabled ? theme::mix(fill, Qt::black, pressure * 1.6) : color(Token::Border));
    } else if (has(option, QStyle::State_On)) {
        paintPanel(painter, option.rect, color(Token::Selection), color(Token::Accent));
    } else if (kind == ButtonKind::Secondary) {
        paintPanel(painter, option.rect,
                   theme::mix(color(Token::Raised), color(Token::Text), pressure * isEnabled),
                   color(isEnabled ? Token::StrongBorder : Token::Border));
    } else if (kind == ButtonKind::Quiet && isEnabled) {
        QColor veil = color(Token::Text);
        veil.setAlphaF(float(pressure));
        paintPanel(painter, option.rect, veil);
    }
    if (!hasKeyboardFocus(option))
        return;
    const int inset = isSolid ? 2 : 1;
    paintPanel(painter, option.rect, {}, color(Token::Accent));
    paintPanel(painter, option.rect.adjusted(inset, inset, -inset, -inset), {},
               color(isSolid ? Token::OnAccent : Token::Accent), theme::Radius - inset);
}

void drawButtonLabel(QPainter &painter, const QStyleOptionButton &option, ButtonKind kind)
{
    QColor ink = color(Token::Text);
    if (!has(option, QStyle::State_Enabled))
        ink = color(Token::DisabledText);
    else if (kind == ButtonKind::Primary || kind == ButtonKind::Danger)
        ink = color(Token::OnAccent);
    else if (kind == ButtonKind::Link)
        ink = theme::textColor(Tone::Accent);

    QRect box = option.rect;
    if (option.features.testFlag(QStyleOptionButton::HasMenu) && !option.text.isEmpty()) {
        drawArrow(painter, Icon::Down, QRect(box.right() - 24, box.top(), 16, box.height()), 14);
        box.adjust(0, 0, -14, 0);
    }
    const int textWidth =
        option.text.isEmpty() ? 0 : option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
    const int iconWidth = option.icon.isNull() ? 0 : (textWidth ? 22 : 16);
    box.setLeft(box.left() + std::max(0, (box.width() - textWidth - iconWidth) / 2));
    option.icon.paint(&painter, QRect(box.left(), box.top() + (box.height() - 16) / 2, 16, 16),
                      Qt::AlignCenter, has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.save();
    QFont font = painter.font();
    font.setUnderline(kind == ButtonKind::Link && has(option, QStyle::State_MouseOver));
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.text);
    painter.restore();
}

void drawTick(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const QRect box = centredSquare(option.rect, 16);
    const bool isOn = has(option, QStyle::State_On) || has(option, QStyle::State_NoChange);
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const double radius = isRound ? 8 : 4;
    if (!isOn)
        return paintPanel(painter, box, color(Token::Surface),
                          color(isEnabled ? Token::DisabledText : Token::Border), radius);
    paintPanel(painter, box, color(isEnabled ? Token::Accent : Token::DisabledText), {}, radius);
    if (isRound)
        paintPanel(painter, centredSquare(box, 6), color(Token::OnAccent), {}, 3);
    else if (has(option, QStyle::State_NoChange))
        painter.fillRect(box.adjusted(4, 7, -4, -7), color(Token::OnAccent));
    else
        paintIcon(painter, Icon::Check, box.adjusted(1, 1, -1, -1), color(Token::OnAccent));
}

void drawMenuItem(QPainter &painter, const QStyleOptionMenuItem &item)
{
    if (item.menuItemType == QStyleOptionMenuItem::Separator)
        return painter.fillRect(QRect(item.rect.left(), item.rect.center().y(), item.rect.width(), 1),
                                color(Token::Border));
    const bool isEnabled = has(item, QStyle::State_Enabled);
    if (isEnabled && has(item, QStyle::State_Selected))
        paintPanel(painter, item.rect, theme::mix(color(Token::Raised), color(Token::Accent), 0.14), {}, 4);
    const QRect mark =
        centredSquare(QRect(item.rect.left() + 8, item.rect.top(), 16, item.rect.height()), 16);
    if (item.checked)
        paintIcon(painter, Icon::Check, mark, theme::textColor(Tone::Accent));
    else
        item.icon.paint(&painter, mark, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawArrow(painter, Icon::Right,
                  QRect(item.rect.right() - 22, item.rect.top(), 16, item.rect.height()), 14);

    const QRect box = item.rect.adjusted(32, 0, -12, 0);
    painter.save();
    painter.setPen(color(isEnabled ? Token::Text : Token::DisabledText));
    painter.drawText(box, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter.setPen(color(isEnabled ? Token::MutedText : Token::DisabledText));
    painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
    painter.restore();
}

void drawHeader(QPainter &painter, const QStyleOptionHeader &header)
{
    const QRect box = header.rect;
    painter.fillRect(box, color(Token::Surface));
    painter.fillRect(QRect(box.left(), box.bottom(), box.width(), 1), color(Token::Border));
    if (has(header, QStyle::State_MouseOver))
        painter.fillRect(QRect(box.right(), box.top() + 8, 1, box.height() - 16), color(Token::StrongBorder));
    const bool isSorted = header.sortIndicator != QStyleOptionHeader::None;
    const QFont font = theme::font(theme::SmallText, QFont::Medium);
    const QRect text = box.adjusted(12, 0, isSorted ? -22 : -4, 0);
    paintText(painter, text, header.text, font, color(isSorted ? Token::Text : Token::MutedText));
    if (!isSorted)
        return;
    const int left =
        text.left() + std::min(text.width(), QFontMetrics(font).horizontalAdvance(header.text)) + 4;
    // Qt calls ascending order "SortDown".
    drawArrow(painter, header.sortIndicator == QStyleOptionHeader::SortDown ? Icon::Up : Icon::Down,
              QRect(left, box.top(), 14, box.height()), 14);
}

void drawTab(QPainter &painter, const QStyleOptionTab &tab)
{
    const bool isCurrent = has(tab, QStyle::State_Selected);
    const QRect box = tab.rect;
    painter.fillRect(QRect(box.left(), box.bottom(), box.width(), 1), color(Token::Border));
    if (isCurrent)
        painter.fillRect(QRect(box.left(), box.bottom() - 1, box.width(), 2), color(Token::Accent));
    if (hasKeyboardFocus(tab))
        paintPanel(painter, box.adjusted(2, 2, -2, -4), {}, color(Token::Accent));
    painter.save();
    painter.setPen(color(isCurrent || has(tab, QStyle::State_MouseOver) ? Token::Text : Token::MutedText));
    painter.drawText(box, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
    painter.restore();
}

void drawProgress(QPainter &painter, const QStyleOptionProgressBar &bar)
{
    QRectF track(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    paintPanel(painter, track, color(Token::Border), {}, 3);
    track.setWidth(track.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    paintPanel(painter, track, color(Token::Accent), {}, 3);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const QRect box = option->rect;
    switch (element) {
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            drawField(*painter, *option, widget);
        return;
    case PE_PanelButtonCommand:
        return drawButtonPanel(*painter, *option, kindOf(widget));
    case PE_PanelButtonTool:
        return drawButtonPanel(*painter, *option, ButtonKind::Quiet);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawTick(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            paintPanel(*painter, box, {}, color(Token::Accent), 3);
        return;
    case PE_Frame:
        if (widget && widget->inherits("QPlainTextEdit"))
            return drawField(*painter, *option, widget);
        [[fallthrough]];
    case PE_FrameGroupBox:
        return paintPanel(*painter, box, {}, color(Token::StrongBorder),
                          widget && widget->isWindow() ? 0 : 3);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paintPanel(*painter, box, color(Token::Raised), color(Token::StrongBorder), 0);
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (has(*option, State_Selected))
            painter->fillRect(box, color(Token::Selection));
        return;
    case PE_IndicatorBranch:
        if (has(*option, State_Children))
            drawArrow(*painter, has(*option, State_Open) ? Icon::Down : Icon::Right, box.translated(4, 0));
        return;
    case PE_IndicatorItemViewItemDrop:
        return paintPanel(*painter, box, {}, color(Token::Accent), 4);
    case PE_FrameTabBarBase:
        return painter->fillRect(QRect(box.left(), box.bottom(), box.width(), 1), color(Token::Border));
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(box.left(), box.top(), box.width(), 1), color(Token::Border));
    case PE_FrameMenu:
    case PE_FrameLineEdit:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const QRect box = option->rect;
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
    const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);

    if (element == CE_PushButton && button) {
        drawButtonPanel(*painter, *button, kindOf(widget));
        drawButtonLabel(*painter, *button, kindOf(widget));
    } else if (element == CE_MenuItem && item) {
        drawMenuItem(*painter, *item);
    } else if (element == CE_MenuBarItem || element == CE_MenuBarEmptyArea) {
        painter->fillRect(box, color(Token::Canvas));
        if (element == CE_MenuBarEmptyArea || !item)
            return;
        if (has(*item, State_Selected))
            paintPanel(*painter, box.adjusted(0, 2, 0, -2), color(Token::Border), {}, 4);
        painter->setPen(color(Token::Text));
        painter->drawText(box, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    } else if (element == CE_Header && header) {
        drawHeader(*painter, *header);
    } else if (element == CE_TabBarTab && tab) {
        drawTab(*painter, *tab);
    } else if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum) {
        drawProgress(*painter, *bar);
    } else if (element == CE_Splitter) {
        painter->fillRect(box, color(Token::Border));
    } else if (element != CE_MenuEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option, widget);
        return drawArrow(*painter, Icon::Down, part(SC_ComboBoxArrow));
    case CC_SpinBox:
        drawField(*painter, *option, widget);
        if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option);
            spin && spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawArrow(*painter, Icon::Up, part(SC_SpinBoxUp).translated(-2, 2), 12);
            drawArrow(*painter, Icon::Down, part(SC_SpinBoxDown).translated(-2, -2), 12);
        }
        return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, color(Token::Surface));
        return paintPanel(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                          color(has(*option, State_MouseOver) ? Token::DisabledText : Token::StrongBorder),
                          {}, 3);
    default:
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace orgdesk
