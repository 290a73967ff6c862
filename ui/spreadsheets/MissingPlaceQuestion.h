// Asks where the rows of a team file that name no place belong. Nothing is chosen until the user chooses.
#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QWidget>

namespace orgdesk {

class ApiClient;
class Label;
class Picker;

class MissingPlaceQuestion : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(MissingPlaceQuestion)

public:
    explicit MissingPlaceQuestion(ApiClient &client);

    void setEveryRowLacksOne(bool everyRow);

    // The answer as the import's defaults; none without an answer.
    QMap<QString, QString> defaults() const;

    QString obstacle() const;

private:
    Label *m_question;
    Picker *m_place;
    bool m_everyRowLacksOne = false;
};

} // namespace orgdesk
