// Keeps a page's header showing how many of a limited plan's seats are taken, and its banner saying so when
// all are.
#pragma once

namespace orgdesk {

class PageView;
class RowsModel;

// `model` holds members or invitations, whose pages bring the count.
void showSeats(PageView &page, RowsModel &model, bool isOwner);

} // namespace orgdesk
