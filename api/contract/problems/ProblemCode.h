// One kind of refusal: its stable code, its HTTP status and the sentence that tells a person what to do.
#pragma once

#include <QList>
#include <QString>

namespace orgdesk {

// Codes are constants in problems/, one header a module. Constructing one enters it in the catalogue.
class ProblemCode
{
public:
    // Mark `message` with QT_TRANSLATE_NOOP("Problem", …): the desktop app shows it in the user's language.
    ProblemCode(int status, const char *code, const char *message);
    Q_DISABLE_COPY_MOVE(ProblemCode)

    static const QList<const ProblemCode *> &all();
    static const ProblemCode *find(const QString &code);

    int status() const { return m_status; }
    QString code() const { return QString::fromLatin1(m_code); }
    QString message() const { return QString::fromUtf8(m_message); }
    QString translatedMessage() const;

private:
    int m_status;
    const char *m_code;
    const char *m_message;
};

} // namespace orgdesk
