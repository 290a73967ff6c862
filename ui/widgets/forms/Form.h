// Labelled fields that know their wire names, so that a refusal's errors appear beside the right ones.
#pragma once

#include "api/client/Reply.h"
#include "models/rows/Choice.h"

#include <QDate>
#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace orgdesk {

class Banner;
class DateField;
class Label;
class Picker;
class ProblemCode;

// Each `field` is the wire's name for it ("businessUnit.name"), and becomes the editor's object name. An
// error for "roles[0].scope" goes to the field "roles[0].scope", else "roles[0]", else "roles", else the
// banner.
class Form : public QWidget
{
    Q_OBJECT

public:
    explicit Form(QWidget *parent = nullptr);

    template <typename Editor>
    Editor *add(const QString &field, const QString &label, Editor *editor)
    {
        addField(field, label, editor);
        return editor;
    }
    QLineEdit *addText(const QString &field, const QString &label, const QString &text = {});
    QLineEdit *addPassword(const QString &field, const QString &label);
    QPlainTextEdit *addParagraph(const QString &field, const QString &label, const QString &text = {});
    Picker *addPicker(const QString &field, const QString &label, const QList<Choice> &choices,
                      const QString &value = {});
    // For a handful of choices.
    QComboBox *addChoice(const QString &field, const QString &label, const QList<Choice> &choices,
                         const QString &value = {});
    QCheckBox *addCheck(const QString &field, const QString &label, bool isChecked = false);
    DateField *addDate(const QString &field, const QString &label, QDate date);
    QSpinBox *addNumber(const QString &field, const QString &label, int value, int minimum, int maximum);
    // Anything that is not a field: a note, a preview, a heading.
    void addWidget(QWidget *widget);
    // The fields that are added between these two stand side by side.
    void beginRow();
    void endRow();

    void setHint(const QString &field, const QString &hint);
    void setFieldVisible(const QString &field, bool isVisible);
    // validate() refuses these while they are visible and empty.
    void require(const QStringList &fields);
    // Shows that refusal beside `field`, not in the banner.
    void showBeside(const QString &field, const ProblemCode &problem);

    // A line's or paragraph's trimmed text (a password's as typed), a picker's or choice's value, a date in
    // ISO form, a number's digits, or "true" for a checked box.
    QString value(const QString &field) const;

    // Clears the errors, then checks required fields, dates and half-typed pickers.
    bool validate();
    void setError(const QString &field, const QString &message);
    void showFailure(const Failure &failure);
    void clearErrors();
    Banner &banner() const { return *m_banner; }
    void focusFirstField();

    // Busy until the reply comes; a failure is shown, and what was typed stays.
    template <typename T, typename OnSuccess>
    void submit(const Reply<T> &reply, OnSuccess onSuccess, FailureHandler onFailure = {})
    {
        setBusy(true);
        reply.then(
            this, [this] { setBusy(false); }, [this](const Failure &) { setBusy(false); });
        reply.then(
            this, onSuccess,
            onFailure ? onFailure : [this](const Failure &failure) { showFailure(failure); });
    }
    bool isBusy() const { return m_isBusy; }
    void setBusy(bool isBusy);

signals:
    void busyChanged(bool isBusy);
    // A field that Form knows how to read was changed.
    void edited(const QString &field);
    // showFailure() has shown it.
    void failed(const orgdesk::Failure &failure);
    // The first field with an error, or else the banner, for whoever scrolls the form.
    void attentionNeeded(QWidget *part);

private:
    struct Field
    {
        QString name;
        QWidget *box;
        QWidget *editor;
        Label *hint;
        Label *error;
        bool isRequired = false;
    };

    void addField(const QString &field, const QString &label, QWidget *editor);
    void watchEdits(const QString &field, QWidget *editor);
    const Field *find(const QString &field) const;
    const Field *nearest(QString field) const;
    QString faultOf(const Field &field) const;
    void focusFirstError();

    Banner *m_banner;
    QBoxLayout *m_column;
    QBoxLayout *m_target;
    QList<Field> m_fields;
    QHash<QString, QString> m_fieldByProblem;
    bool m_isBusy = false;
};

// A combo box whose currentData() is the choice's value.
QComboBox *createComboBox(const QList<Choice> &choices, const QString &value = {});

} // namespace orgdesk
