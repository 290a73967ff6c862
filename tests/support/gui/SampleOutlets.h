// The smallest model and page over a real paged route, for tests of what every model and page inherit.
#pragma once

#include "models/rows/PagedModel.h"
#include "models/session/TenantSession.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk::test {

struct SampleOutlet
{
    QString id;
    QString code;
    QString name;

    static SampleOutlet fromJson(const QJsonObject &json)
    {
        return {json["outletId"].toString(), json["code"].toString(), json["name"].toString()};
    }
};

class SampleOutletsModel : public PagedModel<SampleOutlet>
{
public:
    explicit SampleOutletsModel(TenantSession &session, QObject *parent = nullptr)
        : PagedModel({{"Outlet", 280, "name"}, {"Code", 160, "code"}, {"Status", 120}}, parent),
          m_session(session)
    {
        follow(session, Topic::Structure);
    }

protected:
    Reply<Page<SampleOutlet>> fetch(const PageQuery &query) override
    {
        return m_session.client().page<SampleOutlet>(ApiRequest::get("/outlets").paged(query));
    }

    QString key(const SampleOutlet &outlet) const override { return outlet.id; }

    Cell cell(const SampleOutlet &outlet, int column) const override
    {
        if (column == 2)
            return {.text = "Open", .chip = Tone::Success};
        return {.text = column == 0 ? outlet.name : outlet.code, .avatar = column == 0};
    }

private:
    TenantSession &m_session;
};

class SampleOutletsPage : public ListPage
{
public:
    explicit SampleOutletsPage(TenantSession &session)
        : ListPage("Sample"), model(new SampleOutletsModel(session, this))
    {
        filterBar().enableSearch("Search");
        filterBar().addChoice("status", "Status",
                              {{"", "Any status"}, {"active", "Active"}, {"inactive", "Inactive"}});
        setModel(model);
        setPrimaryCommand({.name = "addSample", .text = "Add", .icon = Icon::Add});
        setDetail([this](DetailPane &pane, const QModelIndex &index) {
            pane.setHeader(model->at(index.row()).name);
            pane.addFact("Code", model->at(index.row()).code);
        });
    }

    SampleOutletsModel *model;
};

} // namespace orgdesk::test
