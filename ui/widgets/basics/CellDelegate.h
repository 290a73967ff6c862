// Paints a Cell: its icon or avatar, one or two lines of plain text, or its chip.
#pragma once

#include <QStyledItemDelegate>

namespace orgdesk {

class CellDelegate : public QStyledItemDelegate
{
public:
    // Only a roomy row has two lines; in the others the subtitle follows the text.
    enum class Density { Roomy, Compact, Menu };

    explicit CellDelegate(Density density, QObject *parent = nullptr);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    // Shows a cell's whole text when it has no tooltip of its own and does not fit.
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    Density m_density;
};

} // namespace orgdesk
