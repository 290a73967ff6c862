#include "ui/team/SeatMeter.h"

#include "api/contract/team/Member.h"
#include "models/rows/Formats.h"
#include "models/rows/RowsModel.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/pages/PageView.h"

namespace orgdesk {
namespace {

struct SeatMeter
{
    Q_DECLARE_TR_FUNCTIONS(SeatMeter)
};

} // namespace

void showSeats(PageView &page, RowsModel &model, bool isOwner)
{
    auto *meter = new Meter;
    meter->setObjectName("seats");
    page.addToHeader(meter);
    meter->hide();
    QObject::connect(&model, &RowsModel::loaded, meter, [&page, &model, meter, isOwner] {
        const Seats seats = Seats::fromMeta(model.meta());
        const int limit = int(seats.limit.value_or(0));
        meter->set(SeatMeter::tr("%1 of %n seat(s)", nullptr, limit).arg(formats::number(seats.used)),
                   seats.used, seats.limit);
        meter->setVisible(seats.limit.has_value());
        if (!seats.areFull())
            return page.banner().clear();
        page.banner().showMessage(
            Tone::Warning,
            isOwner
                ? SeatMeter::tr(
                    "All %n seat(s) are taken, so nobody else can join. Suspend a member or change plan.",
                    nullptr, limit)
                : SeatMeter::tr(
                    "All %n seat(s) are taken, so nobody else can join. Suspend a member or ask an owner.",
                    nullptr, limit));
    });
}

} // namespace orgdesk
