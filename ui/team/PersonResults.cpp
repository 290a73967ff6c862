#include "ui/team/PersonResults.h"

#include "models/rows/ListModel.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/FormDialog.h"
#include "ui/widgets/pages/TableView.h"

namespace orgdesk {
namespace {

struct PersonResult
{
    int position = 0;
    Cell person;
    Cell outcome;
};

class PersonResultsModel : public ListModel<PersonResult>
{
    Q_DECLARE_TR_FUNCTIONS(PersonResultsModel)

public:
    PersonResultsModel(const QList<PersonCommand> &commands, QObject *parent)
        : ListModel({{tr("Person"), 520}, {tr("Result"), 130}}, parent)
    {
        for (const PersonCommand &command : commands) {
            m_results.append({int(m_results.size()),
                              {.text = command.person, .avatar = true},
                              {.text = tr("Waiting"), .chip = Tone::Neutral}});
        }
    }

    // Without a refusal, it was done.
    void settle(int position, const QString &refusal)
    {
        PersonResult &result = m_results[position];
        result.person.subtitle = result.person.toolTip = refusal;
        result.outcome = refusal.isEmpty() ? Cell{.text = tr("Done"), .chip = Tone::Success}
                                           : Cell{.text = tr("Not done"), .chip = Tone::Danger};
        refresh();
    }

protected:
    Reply<QList<PersonResult>> fetchAll() override { return Reply<QList<PersonResult>>::ready(m_results); }
    QString key(const PersonResult &result) const override { return QString::number(result.position); }
    Cell cell(const PersonResult &result, int column) const override
    {
        return column == 0 ? result.person : result.outcome;
    }

private:
    QList<PersonResult> m_results;
};

class PersonResultsDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(PersonResultsDialog)

public:
    PersonResultsDialog(QWidget *parent, const QString &title, QList<PersonCommand> commands,
                        SucceededHandler onSucceeded)
        : FormDialog(parent, title, {}), m_commands(std::move(commands)),
          m_onSucceeded(std::move(onSucceeded)), m_model(new PersonResultsModel(m_commands, this))
    {
        setObjectName("results");
        setContentWidth(760);
        auto *table = new TableView;
        table->setAccessibleName(tr("Results"));
        table->setModel(m_model);
        table->fitToRows(8);
        form().addWidget(table);
        form().setBusy(true);
        runFrom(0);
    }

private:
    void runFrom(int position)
    {
        setIntroduction(
            tr("Done for %1 of %n person(s).", nullptr, int(m_commands.size())).arg(m_succeeded.size()));
        if (position == m_commands.size()) {
            form().setBusy(false);
            if (m_onSucceeded && !m_succeeded.isEmpty())
                m_onSucceeded(m_succeeded);
            return;
        }
        const auto settle = [this, position](const QString &refusal) {
            if (refusal.isEmpty())
                m_succeeded.append(position);
            m_model->settle(position, refusal);
            runFrom(position + 1);
        };
        m_commands[position].run().then(
            this, [settle] { settle({}); }, [settle](const Failure &failure) { settle(failure.message()); });
    }

    QList<PersonCommand> m_commands;
    SucceededHandler m_onSucceeded;
    PersonResultsModel *m_model;
    QList<int> m_succeeded;
};

auto onlyPersonSucceeded(const SucceededHandler &onSucceeded)
{
    return [onSucceeded] {
        if (onSucceeded)
            onSucceeded({0});
    };
}

} // namespace

void runForEachPerson(QWidget *parent, const QString &title, const QList<PersonCommand> &commands,
                      const SucceededHandler &onSucceeded)
{
    if (commands.size() == 1)
        commands.first().run().then(parent, onlyPersonSucceeded(onSucceeded), toastFailure(parent));
    else
        (new PersonResultsDialog(parent, title, commands, onSucceeded))->open();
}

void submitForEachPerson(FormDialog *form, const QString &title, const QList<PersonCommand> &commands,
                         const SucceededHandler &onSucceeded)
{
    if (commands.size() == 1)
        return form->submit(commands.first().run(), onlyPersonSucceeded(onSucceeded));
    form->accept();
    runForEachPerson(form->parentWidget(), title, commands, onSucceeded);
}

} // namespace orgdesk
