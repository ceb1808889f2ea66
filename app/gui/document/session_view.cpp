// The rows that a Session has on view, and what is chosen among them.
#include <algorithm>
#include <numeric>

#include "app/gui/document/session.h"
#include "core/table/row_order.h"

namespace verdet::gui {
namespace {

constexpr std::uint32_t not_on_view = UINT32_MAX;

/// A key that ranks as ranked() does. Probabilities round to 1 long before log-odds tie.
Column ranking_column(const Results& results, const Thresholds& thresholds, bool descending) {
    return {.number = [=](std::size_t source) -> double {
        const Result* result = results.find(source);
        if (!result) return undefined;
        const double log_odds = log_odds_of(*result, thresholds);
        if (!std::isnan(log_odds)) return log_odds;
        const double beyond = verdict_of(*result, thresholds) == Verdict::undetected ? 1e300 : 2e300;
        return descending ? -beyond : beyond;
    }};
}

}  // namespace

std::optional<std::size_t> Session::row_of(std::size_t source) const {
    if (source >= row_of_source_.size() || row_of_source_[source] == not_on_view) return {};
    return row_of_source_[source];
}

void Session::set_filter(Filter filter) {
    filter_ = std::move(filter);
    refresh_rows();
}

void Session::set_order(Order order) {
    order_ = std::move(order);
    refresh_rows();
}

void Session::set_blind(bool blind) {
    if (std::exchange(blind_, blind) == blind) return;
    emit blind_changed();
    refresh_rows();
}

bool Session::conceals(std::string_view column) const {
    constexpr std::array<std::string_view, 8> opinions{"verdict",          "p_complex",       "log_odds",
                                                       "complex_flag",     "spice_racs_flag", "possum_flag",
                                                       "cat_complex_flag", "is_complex"};
    return blind_ && std::ranges::count(opinions, column) > 0;
}

void Session::refresh_rows() {
    rows_outdated_ = false;
    const bool descending = order_.direction == Qt::DescendingOrder;
    std::optional<Column> key;
    if (const Column* column = table_.find(order_.column); column && !conceals(column->name)) {
        key = column->name == "p_complex" ? ranking_column(results_, thresholds_, descending) : *column;
    }
    const auto work = [table = table_, filter = filter_, key, descending](const Control& control) {
        Sources rows = filter ? filter(table, control) : Sources(table.rows);
        if (!filter) std::iota(rows.begin(), rows.end(), 0);
        std::erase_if(rows, [&](std::uint32_t source) { return source >= table.rows; });
        if (key) rows = sorted_rows(*key, rows, descending, control);
        Sources row_of_source(table.rows, not_on_view);
        for (std::uint32_t row = 0; row < rows.size(); ++row) row_of_source[rows[row]] = row;
        return std::pair(std::move(rows), std::move(row_of_source));
    };
    rows_job_.start({}, work, [this](std::pair<Sources, Sources> order) {
        set_rows(std::move(order.first), std::move(order.second));
        if (rows_outdated_) refresh_rows();
    });
}

void Session::set_rows(Sources rows, Sources row_of_source) {
    rows_ = std::make_shared<Sources>(std::move(rows));
    row_of_source_ = std::move(row_of_source);
    emit rows_changed();
    if (!rows_->empty() && (!user_has_chosen_ || !row_of(*current_))) choose({rows_->front()}, rows_->front());
}

void Session::set_current(std::size_t source) { select({static_cast<std::uint32_t>(source)}, source); }

void Session::step(std::ptrdiff_t rows) {
    if (rows_->empty()) return;
    const auto row = current_ ? row_of(*current_) : std::nullopt;
    const std::ptrdiff_t wanted = row ? static_cast<std::ptrdiff_t>(*row) + rows : 0;
    set_current((*rows_)[std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(*rows_) - 1)]);
}

void Session::select(Sources sources, std::optional<std::size_t> current) {
    if (!std::ranges::is_sorted(sources)) {
        // Linear, where sorting a million would stall the window.
        std::vector<bool> chosen(survey_.size());
        for (const std::uint32_t source : sources) chosen.at(source) = true;
        sources.clear();
        for (std::uint32_t source = 0; source < chosen.size(); ++source) {
            if (chosen[source]) sources.push_back(source);
        }
    }
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    if (!current && !sources.empty() && !(current_ && std::ranges::binary_search(sources, *current_))) {
        current = std::ranges::min(sources, {}, [this](auto source) { return row_of(source).value_or(not_on_view); });
    }
    if (!current) current = current_;
    user_has_chosen_ = current.has_value();
    choose(std::move(sources), current);
}

void Session::choose(Sources selection, std::optional<std::size_t> current) {
    const bool new_selection = selection != *selection_;
    if (new_selection) selection_ = std::make_shared<Sources>(std::move(selection));
    if (std::exchange(current_, current) != current) {
        examine_current();
        emit current_changed();
    }
    if (new_selection) emit selection_changed();
}

void Session::examine_current() {
    if (!current_) return;
    const auto work = [survey = survey_, method = method_, source = *current_,
                       channels = mask(*current_)](const Control& control) {
        const Spectrum spectrum = survey.spectrum(source);
        return std::make_shared<const Examination>(
            Examination{examine(spectrum, method, channels, control), source, spectrum});
    };
    examine_job_.start({}, work, [this](std::shared_ptr<const Examination> examination) {
        examination_ = std::move(examination);
        emit examination_changed();
    });
}

}  // namespace verdet::gui
