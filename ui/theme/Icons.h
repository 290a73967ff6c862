// The app's line icons and logo, drawn as paths, so that they are sharp at any scale and follow the theme.
#pragma once

#include "models/rows/Icon.h"
#include "ui/theme/Theme.h"

#include <QIcon>

class QPainter;

namespace orgdesk {

QIcon icon(Icon name, theme::Token color = theme::Token::MutedText);
void paintIcon(QPainter &painter, Icon name, const QRectF &box, const QColor &color);

QIcon logo();
void paintLogo(QPainter &painter, const QRectF &box);

} // namespace orgdesk
