// A dialog around a Form. It stays open on a refusal, keeps what was typed, and deletes itself when closed.
//
//     auto *dialog = new FormDialog(this, tr("Rename %1").arg(brand.name), tr("Rename"));
//     dialog->form().addText("name", tr("Name"), brand.name);
//     dialog->form().require({"name"});
//     dialog->onSubmit([=] { dialog->submit(api.rename(brand.id, dialog->form().value("name"))); });
//     dialog->open();
#pragma once

#include "ui/widgets/forms/Form.h"

#include <QDialog>

class QScrollArea;

namespace orgdesk {

class Button;

class FormDialog : public QDialog
{
    Q_OBJECT

public:
    // `verb` is the main button's text. With none, there is only a Close button.
    FormDialog(QWidget *parent, const QString &title, const QString &verb);

    Form &form() const { return *m_form; }
    // Its object name is "submit"; the other button's is "cancel".
    Button &submitButton() const { return *m_submit; }
    void setHeading(const QString &title);
    // A sentence or two under the title.
    void setIntroduction(const QString &text);
    // 480 unless told.
    void setContentWidth(int width);
    // At the left of the buttons.
    void addToFooter(QWidget *widget);
    // The main button is enabled while this is true and nothing is being saved.
    void setSubmittable(bool isSubmittable);

    // Runs when the main button is pressed and the form is valid. It usually calls submit().
    void onSubmit(std::function<void()> send);

    // Closes the dialog on success, after `onSuccess`. An `onFailure` replaces Form::showFailure().
    template <typename T, typename OnSuccess>
    void submit(const Reply<T> &reply, OnSuccess onSuccess, FailureHandler onFailure = {})
    {
        m_form->submit(reply, onSuccess, std::move(onFailure));
        reply.then(this, [this] { accept(); });
    }

    template <typename T>
    void submit(const Reply<T> &reply)
    {
        submit(reply, [] {});
    }

    // Ignored while saving: the user would not learn what happened.
    void reject() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void updateButtons();

    Form *m_form;
    Label *m_heading;
    Label *m_introduction;
    QScrollArea *m_body;
    QBoxLayout *m_footer;
    Button *m_submit;
    Button *m_cancel;
    std::function<void()> m_send;
    bool m_isSubmittable = true;
};

} // namespace orgdesk
