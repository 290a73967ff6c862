#include "ui/widgets/forms/ChoiceListModel.h"

#include "models/rows/Cell.h"

namespace orgdesk {

void ChoiceListModel::setChoices(const QList<Choice> &choices, const QString &otherwise)
{
    beginResetModel();
    m_choices = choices;
    m_otherwise = otherwise;
    endResetModel();
}

int ChoiceListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : std::max(1, int(m_choices.size()));
}

QVariant ChoiceListModel::data(const QModelIndex &index, int role) const
{
    if (m_choices.isEmpty())
        return Cell{.text = m_otherwise, .muted = true}.data(role);
    const Choice &choice = m_choices.at(index.row());
    return Cell{.text = choice.text, .subtitle = choice.subtitle, .icon = choice.icon}.data(role);
}

Qt::ItemFlags ChoiceListModel::flags(const QModelIndex &index) const
{
    return m_choices.isEmpty() ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace orgdesk
