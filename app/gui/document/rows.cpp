#include "app/gui/document/rows.h"

namespace verdet::gui {
namespace {

constexpr std::uint32_t not_on_view = UINT32_MAX;

}  // namespace

std::optional<std::size_t> Rows::row_of(std::size_t source) const {
    if (source >= row_of_source_.size() || row_of_source_[source] == not_on_view) return {};
    return row_of_source_[source];
}

void Rows::set_order(Order order) {
    choice_.order = std::move(order);
    refresh();
}

void Rows::set_filters(QStringList filters, std::shared_ptr<const Sources> among) {
    choice_.filters = std::move(filters);
    choice_.among = std::move(among);
    refresh();
}

void Rows::refresh() {
    outdated_ = false;
    choice_.blind = open_.setup().blind;
    const auto work = [open = open_, choice = choice_](const Control& control) {
        Sources rows = choice.rows(open.table(), open.vocabulary(), control);
        Sources row_of_source(open.survey().size(), not_on_view);
        for (std::uint32_t row = 0; row < rows.size(); ++row) row_of_source[rows[row]] = row;
        return std::pair(std::make_shared<const Sources>(std::move(rows)), std::move(row_of_source));
    };
    job_.start({}, work, [this](auto found) {
        std::tie(sources_, row_of_source_) = std::move(found);
        emit changed();
        if (outdated_) refresh();
    });
}

void Rows::refresh_when_free() {
    outdated_ = true;
    if (!job_.running()) refresh();
}

void Rows::clear() {
    job_.cancel();
    choice_ = {.order = choice_.order};
    sources_ = std::make_shared<Sources>();
    row_of_source_.clear();
    emit changed();
}

}  // namespace verdet::gui
