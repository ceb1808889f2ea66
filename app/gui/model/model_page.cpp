#include "app/gui/model/model_page.h"

#include <QGridLayout>
#include <QPushButton>

#include "widgets/theme/panels.h"

namespace verdet::gui {

ModelPage::ModelPage(ModelState& state)
    : state_(state), grid_(new QGridLayout), waiting_(new widgets::EmptyState("model", {}, {})) {
    QPushButton* retry = waiting_->add_button(tr("Try Again"));
    connect(retry, &QPushButton::clicked, &state, &ModelState::request_report);
    retry_ = retry;
    addWidget(waiting_);

    auto* content = new QWidget;
    content->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(widgets::space::s);
    addWidget(content);

    Document* document = &state.document();
    connect(&state, &ModelState::report_changed, this, [this] { refresh(Stale::report); });
    connect(&state, &ModelState::sources_changed, this, [this] { refresh(Stale::sources); });
    connect(&document->selection(), &Selection::current_changed, this, [this] { refresh(Stale::chosen); });
    connect(&document->selection(), &Selection::changed, this, [this] { refresh(Stale::chosen); });
}

void ModelPage::add_card(const char* name, QWidget* content, QRect cells) {
    content->setObjectName(name);
    QWidget* card = qobject_cast<widgets::Card*>(content) ? content : new widgets::Card({}, content);
    // The stretches alone decide the sizes, so that nothing moves when the contents change.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid_->addWidget(card, cells.y(), cells.x(), cells.height(), cells.width());
}

void ModelPage::move_card(QWidget* content, int row, int column, int row_span, int column_span) {
    grid_->addWidget(content->parentWidget(), row, column, row_span, column_span);
}

void ModelPage::set_stretches(std::initializer_list<int> columns, std::initializer_list<int> rows) {
    for (int column = 0; const int stretch : columns) grid_->setColumnStretch(column++, stretch);
    for (int row = 0; const int stretch : rows) grid_->setRowStretch(row++, stretch);
}

void ModelPage::showEvent(QShowEvent* /*event*/) { refresh(stale_); }

void ModelPage::refresh(Stale stale) {
    stale_ = std::max(stale_, stale);
    if (!isVisible()) return;
    setCurrentIndex(state_.report() ? 1 : 0);
    if (!state_.report()) {
        const bool failed = !state_.failure().isEmpty();
        waiting_->set_text(
            failed ? tr("The model has not been tried") : tr("Trying the model…"),
            failed ? state_.failure() : tr("Sources that it was not trained on are being simulated and classified."));
        retry_->setVisible(failed);
        return;
    }
    stale = std::exchange(stale_, Stale::nothing);
    if (stale >= Stale::report) show_report();
    if (stale >= Stale::sources) show_sources();
    if (stale >= Stale::chosen) show_chosen();
}

}  // namespace verdet::gui
