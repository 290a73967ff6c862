#include "ui/widgets/forms/Form.h"

#include "api/contract/problems/ProblemCode.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/forms/DateField.h"
#include "ui/widgets/forms/Picker.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace orgdesk {

using namespace layouts;

Form::Form(QWidget *parent)
    : QWidget(parent), m_banner(new Banner), m_column(column({m_banner}, 16)), m_target(m_column)
{
    setLayout(m_column);
}

void Form::addField(const QString &field, const QString &label, QWidget *editor)
{
    Label *caption = nullptr;
    if (!label.isEmpty()) {
        caption = new Label(label);
        caption->setFont(theme::font(1, QFont::Medium));
        editor->setAccessibleName(label);
    }
    editor->setObjectName(field);
    auto *hint = new Label({}, Label::Kind::Small);
    auto *error = (new Label({}, Label::Kind::Error))->named(field + "Error");
    QWidget *box = widgetOf(column({caption, editor, error, hint}, 6));
    box->layout()->setAlignment(Qt::AlignTop);
    hint->hide();
    error->hide();
    m_target->addWidget(box, m_target == m_column ? 0 : 1);
    m_fields.append({field, box, editor, hint, error});
    watchEdits(field, editor);
}

void Form::watchEdits(const QString &field, QWidget *editor)
{
    const auto changed = [this, field] {
        setError(field, {});
        emit edited(field);
    };
    if (auto *picker = qobject_cast<Picker *>(editor))
        connect(picker, &Picker::chosen, this, changed);
    else if (auto *line = qobject_cast<QLineEdit *>(editor))
        connect(line, &QLineEdit::textChanged, this, changed);
    else if (auto *paragraph = qobject_cast<QPlainTextEdit *>(editor))
        connect(paragraph, &QPlainTextEdit::textChanged, this, changed);
    else if (auto *combo = qobject_cast<QComboBox *>(editor))
        connect(combo, &QComboBox::currentIndexChanged, this, changed);
    else if (auto *check = qobject_cast<QCheckBox *>(editor))
        connect(check, &QCheckBox::toggled, this, changed);
    else if (auto *number = qobject_cast<QSpinBox *>(editor))
        connect(number, &QSpinBox::valueChanged, this, changed);
}

QLineEdit *Form::addText(const QString &field, const QString &label, const QString &text)
{
    return add(field, label, new QLineEdit(text));
}

QLineEdit *Form::addPassword(const QString &field, const QString &label)
{
    QLineEdit *edit = addText(field, label);
    edit->setEchoMode(QLineEdit::Password);
    edit->setProperty("keepsSpaces", true);
    QAction *reveal = edit->addAction(icon(Icon::View), QLineEdit::TrailingPosition);
    reveal->setText(tr("Show or hide the password"));
    connect(reveal, &QAction::triggered, edit, [edit] {
        edit->setEchoMode(edit->echoMode() == QLineEdit::Password ? QLineEdit::Normal : QLineEdit::Password);
    });
    return edit;
}

QPlainTextEdit *Form::addParagraph(const QString &field, const QString &label, const QString &text)
{
    auto *edit = new QPlainTextEdit(text);
    edit->setTabChangesFocus(true);
    edit->document()->setDocumentMargin(8);
    edit->setFixedHeight(fontMetrics().lineSpacing() * 3 + 24);
    return add(field, label, edit);
}

Picker *Form::addPicker(const QString &field, const QString &label, const QList<Choice> &choices,
                        const QString &value)
{
    auto *picker = new Picker(choices);
    picker->setValue(value);
    return add(field, label, picker);
}

QComboBox *Form::addChoice(const QString &field, const QString &label, const QList<Choice> &choices,
                           const QString &value)
{
    QComboBox *combo = createComboBox(choices, value);
    // A long name among the choices must not widen the form.
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return add(field, label, combo);
}

QCheckBox *Form::addCheck(const QString &field, const QString &label, bool isChecked)
{
    auto *check = new QCheckBox(withoutMnemonics(label));
    check->setChecked(isChecked);
    return add(field, {}, check);
}

DateField *Form::addDate(const QString &field, const QString &label, QDate date)
{
    DateField *editor = add(field, label, new DateField(date));
    const auto showReading = [this, field, editor] { setHint(field, editor->reading()); };
    connect(editor, &QLineEdit::textChanged, this, showReading);
    showReading();
    return editor;
}

QSpinBox *Form::addNumber(const QString &field, const QString &label, int value, int minimum, int maximum)
{
    auto *number = new QSpinBox;
    number->setRange(minimum, maximum);
    number->setValue(value);
    return add(field, label, number);
}

void Form::addWidget(QWidget *widget)
{
    m_target->addWidget(widget);
}

void Form::beginRow()
{
    m_target = row({}, 16);
    m_column->addLayout(m_target);
}

void Form::endRow()
{
    m_target = m_column;
}

void Form::setHint(const QString &field, const QString &hint)
{
    find(field)->hint->showText(hint);
    find(field)->editor->setAccessibleDescription(hint);
}

void Form::setFieldVisible(const QString &field, bool isVisible)
{
    find(field)->box->setVisible(isVisible);
}

void Form::require(const QStringList &fields)
{
    for (Field &field : m_fields)
        field.isRequired = field.isRequired || fields.contains(field.name);
}

void Form::showBeside(const QString &field, const ProblemCode &problem)
{
    m_fieldByProblem.insert(problem.code(), field);
}

QString Form::value(const QString &field) const
{
    Q_ASSERT_X(find(field), "Form::value", qPrintable(field));
    const QWidget *editor = find(field)->editor;
    if (const auto *picker = qobject_cast<const Picker *>(editor))
        return picker->value();
    if (const auto *date = qobject_cast<const DateField *>(editor))
        return date->date().toString(Qt::ISODate);
    if (const auto *line = qobject_cast<const QLineEdit *>(editor))
        return line->property("keepsSpaces").toBool() ? line->text() : line->text().trimmed();
    if (const auto *paragraph = qobject_cast<const QPlainTextEdit *>(editor))
        return paragraph->toPlainText().trimmed();
    if (const auto *combo = qobject_cast<const QComboBox *>(editor))
        return combo->currentData().toString();
    if (const auto *check = qobject_cast<const QCheckBox *>(editor))
        return check->isChecked() ? QStringLiteral("true") : QString();
    if (const auto *number = qobject_cast<const QSpinBox *>(editor))
        return QString::number(number->value());
    return {};
}

bool Form::validate()
{
    clearErrors();
    bool isValid = true;
    for (const Field &field : std::as_const(m_fields)) {
        if (field.box->isHidden() || !field.editor->isEnabled())
            continue;
        const QString fault = faultOf(field);
        setError(field.name, fault);
        isValid = isValid && fault.isEmpty();
    }
    focusFirstError();
    return isValid;
}

QString Form::faultOf(const Field &field) const
{
    const bool isMissing = field.isRequired && value(field.name).isEmpty();
    if (const auto *date = qobject_cast<const DateField *>(field.editor))
        return date->refusal();
    if (const auto *picker = qobject_cast<const Picker *>(field.editor))
        return isMissing || picker->hasUnmatchedText() ? tr("Choose one from the list.") : QString();
    return isMissing ? tr("Fill this in.") : QString();
}

void Form::setError(const QString &field, const QString &message)
{
    const Field *target = nearest(field);
    if (!target) {
        if (!message.isEmpty())
            m_banner->showMessage(Tone::Danger, message);
        return;
    }
    target->error->showText(message);
    target->editor->setProperty(InvalidProperty, !message.isEmpty());
    target->editor->setAccessibleDescription(message.isEmpty() ? target->hint->text() : message);
    target->editor->update();
}

void Form::showFailure(const Failure &failure)
{
    clearErrors();
    QStringList unplaced;
    if (m_fieldByProblem.contains(failure.code)) {
        setError(m_fieldByProblem.value(failure.code), failure.message());
    } else if (failure.fieldErrors.isEmpty()) {
        m_banner->showFailure(failure);
    } else {
        for (const FieldError &error : failure.fieldErrors) {
            if (nearest(error.field))
                setError(error.field, error.translatedMessage());
            else
                unplaced.append(error.field + ": " + error.translatedMessage());
        }
    }
    if (!unplaced.isEmpty())
        m_banner->showMessage(Tone::Danger, failure.message() + u'\n' + unplaced.join(u'\n'));
    focusFirstError();
    emit failed(failure);
}

void Form::clearErrors()
{
    m_banner->clear();
    for (const Field &field : std::as_const(m_fields))
        setError(field.name, {});
}

void Form::focusFirstField()
{
    for (const Field &field : std::as_const(m_fields)) {
        if (!field.box->isHidden() && field.editor->isEnabled())
            return field.editor->setFocus();
    }
}

void Form::focusFirstError()
{
    for (const Field &field : std::as_const(m_fields)) {
        if (field.error->isHidden())
            continue;
        field.editor->setFocus();
        emit attentionNeeded(field.box);
        return;
    }
    if (!m_banner->isHidden())
        emit attentionNeeded(m_banner);
}

void Form::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    emit busyChanged(isBusy);
}

const Form::Field *Form::find(const QString &field) const
{
    const auto found = std::find_if(m_fields.begin(), m_fields.end(),
                                    [&](const Field &known) { return known.name == field; });
    return found == m_fields.end() ? nullptr : &*found;
}

// The visible field of that name, or of the nearest name that encloses it.
const Form::Field *Form::nearest(QString field) const
{
    while (!field.isEmpty()) {
        if (const Field *found = find(field); found && !found->box->isHidden())
            return found;
        field.truncate(std::max(field.lastIndexOf(u'.'), field.lastIndexOf(u'[')));
    }
    return nullptr;
}

QComboBox *createComboBox(const QList<Choice> &choices, const QString &value)
{
    auto *combo = new QComboBox;
    for (const Choice &choice : choices)
        combo->addItem(icon(choice.icon), choice.text, choice.value);
    combo->setCurrentIndex(std::max(0, combo->findData(value)));
    combo->setMaxVisibleItems(14);
    return combo;
}

} // namespace orgdesk

#include "moc_Form.cpp"
