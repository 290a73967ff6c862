// Choices as the rows of a pop-up list.
#pragma once

#include "models/rows/Choice.h"

#include <QAbstractListModel>

namespace orgdesk {

class ChoiceListModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    // With no choices, `otherwise` shows as one row that cannot be chosen.
    void setChoices(const QList<Choice> &choices, const QString &otherwise);
    const QList<Choice> &choices() const { return m_choices; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    QList<Choice> m_choices;
    QString m_otherwise;
};

} // namespace orgdesk
