// The measuring half of Style.
#include "ui/theme/Style.h"

#include "ui/theme/Icons.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyleOption>
#include <QStyledItemDelegate>
#include <QTextCharFormat>

namespace orgdesk {
namespace {

QSize buttonSize(const QStyleOptionButton &button, const QWidget *widget)
{
    const int height = Style::controlHeight();
    if (button.text.isEmpty())
        return {height, height};
    const int width = button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width()
                      + (button.icon.isNull() ? 0 : 22)
                      + (button.features.testFlag(QStyleOptionButton::HasMenu) ? 14 : 0);
    const bool isLink =
        widget && ButtonKind(widget->property(ButtonKindProperty).toInt()) == ButtonKind::Link;
    return isLink ? QSize(width + 4, button.fontMetrics.height() + 6)
                  : QSize(std::max(width + 28, 72), height);
}

// Shops open at weekends, so those days are not red.
void calmDown(QCalendarWidget &calendar)
{
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        calendar.setWeekdayTextFormat(Qt::DayOfWeek(day), {});
    if (auto *bar = calendar.findChild<QWidget *>("qt_calendar_navigationbar"))
        bar->setBackgroundRole(QPalette::Base);
    calendar.setMinimumSize(Style::controlHeight() * 9, Style::controlHeight() * 8);
}

// A scroll bar is only a slider: it has no arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool isVertical = bar.orientation == Qt::Vertical;
    const int length = isVertical ? bar.rect.height() : bar.rect.width();
    const qint64 span = qint64(bar.maximum) - bar.minimum + bar.pageStep;
    const int size =
        std::min(length, std::max(32, span > 0 ? int(qint64(length) * bar.pageStep / span) : length));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - size, bar.upsideDown);
    const auto stretch = [&](int from, int count) {
        return isVertical ? QRect(0, from, bar.rect.width(), count)
                          : QRect(from, 0, count, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return stretch(0, length);
    case QStyle::SC_ScrollBarSlider:
        return stretch(start, size);
    case QStyle::SC_ScrollBarSubPage:
        return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return stretch(start + size, length - start - size);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

int Style::controlHeight()
{
    return std::max(32, QFontMetrics(QApplication::font()).height() + 14);
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *paragraph = qobject_cast<QPlainTextEdit *>(widget))
        paragraph->viewport()->setAutoFillBackground(false);
    if (auto *calendar = qobject_cast<QCalendarWidget *>(widget))
        calmDown(*calendar);
    // The default delegate of a combo box ignores the style's row height.
    if (auto *combo = qobject_cast<QComboBox *>(widget);
        combo && combo->itemDelegate()->inherits("QComboBoxDelegate"))
        combo->setItemDelegate(new QStyledItemDelegate(combo));
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    switch (type) {
    case CT_PushButton:
        return button ? buttonSize(*button, widget) : size;
    case CT_LineEdit:
    case CT_SpinBox:
        return {size.width() + 16, controlHeight()};
    case CT_ComboBox:
        return {contents.width() + 48, controlHeight()};
    case CT_MenuItem:
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {contents.width(), 9};
        return {contents.width() + 72, controlHeight() - 2};
    case CT_MenuBarItem:
        return {contents.width() + 20, controlHeight() - 4};
    case CT_HeaderSection:
        return {size.width() + 16, controlHeight() + 4};
    case CT_TabBarTab:
        return {contents.width() + 8, controlHeight() + 6};
    case CT_ItemViewItem:
        return {size.width() + 8, std::max(size.height(), controlHeight() - 2)};
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect box = QProxyStyle::subElementRect(element, option, widget);
    if (element == SE_ItemViewItemText && !(widget && widget->inherits("QTableView")))
        return box.adjusted(6, 0, 0, 0);
    const auto *edit = qobject_cast<const QLineEdit *>(widget);
    if (element != SE_LineEditContents || !edit || !edit->hasFrame())
        return box;
    const bool hasLeadingIcon = edit->property("hasLeadingIcon").toBool();
    return box.adjusted(hasLeadingIcon ? 0 : 7, 0, -4, 0);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const QRect box = option->rect;
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return {box.right() - 27, box.top(), 26, box.height()};
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return box.adjusted(9, 2, -28, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return box.adjusted(8, 2, -20, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 5;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
        return 16;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_MenuBarHMargin:
        return 8;
    case PM_SplitterWidth:
    case PM_TabBarBaseOverlap:
        return 1;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_MenuBarItemSpacing:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_ScrollBar_Transient:
        return 0;
    case SH_LineEdit_PasswordCharacter:
        return u'•';
    case SH_Table_GridLineColor:
        return int(theme::color(theme::Token::Border).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon Style::standardIcon(StandardPixmap name, const QStyleOption *option, const QWidget *widget) const
{
    static const QHash<int, Icon> ours{
        {SP_LineEditClearButton, Icon::Close},
        {SP_ArrowLeft, Icon::Left},
        {SP_ArrowRight, Icon::Right},
        {SP_ArrowBack, Icon::Back},
        {SP_ArrowForward, Icon::Forward},
        {SP_FileDialogToParent, Icon::Up},
        {SP_FileDialogNewFolder, Icon::Add},
        {SP_FileDialogListView, Icon::Overview},
        {SP_FileDialogDetailedView, Icon::Table},
    };
    return ours.contains(name) ? icon(ours.value(name)) : QProxyStyle::standardIcon(name, option, widget);
}

} // namespace orgdesk
