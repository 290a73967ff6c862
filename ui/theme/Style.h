// Draws Qt's standard widgets in the app's own look, from the theme's tokens, so that no screen needs a style
// sheet. Fusion does whatever is not drawn here.
#pragma once

#include <QProxyStyle>

namespace orgdesk {

// Dynamic properties that the style reads: a ButtonKind on a button, and true on a field that was refused.
inline constexpr auto ButtonKindProperty = "buttonKind";
inline constexpr auto InvalidProperty = "invalid";

enum class ButtonKind { Secondary, Primary, Danger, Quiet, Link };

class Style : public QProxyStyle
{
public:
    Style();

    // The height of a button or a field.
    static int controlHeight();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;
    QIcon standardIcon(StandardPixmap name, const QStyleOption *option, const QWidget *widget) const override;
};

} // namespace orgdesk
