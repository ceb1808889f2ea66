#pragma once

#include "app/gui/document/jobs.h"
#include "core/analysis/open_survey.h"

namespace verdet::gui {

/// The sources on view, filtered and ordered in the background. They stay where they are until refresh().
class Rows : public QObject {
    Q_OBJECT
public:
    Rows(const OpenSurvey& open, Jobs& jobs) : open_(open), job_(jobs) {}

    const Sources& sources() const { return *sources_; }
    std::shared_ptr<const Sources> shared() const { return sources_; }
    std::optional<std::size_t> row_of(std::size_t source) const;

    const RowChoice& choice() const { return choice_; }
    const Order& order() const { return choice_.order; }
    void set_order(Order order);
    void set_filters(QStringList filters, std::shared_ptr<const Sources> among = {});

    void refresh();
    /// Lets a sort under way finish first, since restarting at every delivery of a large run would never end.
    void refresh_when_free();
    /// Empties the list and forgets the filters, for a new survey.
    void clear();

signals:
    void changed();

private:
    const OpenSurvey& open_;
    Job job_;
    RowChoice choice_;
    bool outdated_ = false;
    std::shared_ptr<const Sources> sources_ = std::make_shared<Sources>();
    Sources row_of_source_;
};

}  // namespace verdet::gui
