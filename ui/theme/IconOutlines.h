// The shape of each icon, on a grid of 24 by 24.
#pragma once

#include "models/rows/Icon.h"

#include <QPainterPath>

namespace orgdesk {

QPainterPath iconOutline(Icon name);

} // namespace orgdesk
