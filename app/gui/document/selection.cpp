#include "app/gui/document/selection.h"

namespace verdet::gui {

Selection::Selection(const OpenSurvey& open, const Rows& rows, Jobs& jobs) : open_(open), rows_(rows), job_(jobs) {
    connect(&rows, &Rows::changed, this, [this] {
        if (pixel_ || rows_.sources().empty() || (user_has_chosen_ && rows_.row_of(*current_))) return;
        choose({rows_.sources().front()}, rows_.sources().front());
    });
}

void Selection::set_pixel(const formats::FieldRows& field, image::Pixel pixel) {
    user_has_chosen_ = false;
    pixel_.reset();
    choose({}, {});
    pixel_ = {field, pixel};
    examine();
}

void Selection::step(std::ptrdiff_t rows) {
    if (rows_.sources().empty()) return;
    const auto row = current_ ? rows_.row_of(*current_) : std::nullopt;
    const std::ptrdiff_t wanted = row ? static_cast<std::ptrdiff_t>(*row) + rows : 0;
    set_current(rows_.sources()[std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(rows_.sources()) - 1)]);
}

void Selection::select(Sources sources, std::optional<std::size_t> current) {
    if (!std::ranges::is_sorted(sources)) {
        // Linear, where sorting a million would stall the window.
        std::vector<bool> chosen(open_.survey().size());
        for (const std::uint32_t source : sources) chosen.at(source) = true;
        sources.clear();
        for (std::uint32_t source = 0; source < chosen.size(); ++source) {
            if (chosen[source]) sources.push_back(source);
        }
    }
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    if (!current && !sources.empty() && !(current_ && std::ranges::binary_search(sources, *current_))) {
        current =
            std::ranges::min(sources, {}, [this](auto source) { return rows_.row_of(source).value_or(SIZE_MAX); });
    }
    if (!current) current = current_;
    user_has_chosen_ = current.has_value();
    choose(std::move(sources), current);
}

void Selection::choose(Sources sources, std::optional<std::size_t> current) {
    if (current) pixel_.reset();
    const bool differs = sources != *sources_;
    if (differs) sources_ = std::make_shared<Sources>(std::move(sources));
    if (std::exchange(current_, current) != current) {
        examine();
        emit current_changed();
    }
    if (differs) emit changed();
}

void Selection::examine() {
    if (!current_ && !pixel_) return;
    const auto work = [open = open_, source = current_, pixel = pixel_](const Control& control) {
        return std::make_shared<const Examination>(source ? open.examine(*source, control)
                                                          : open.examine(pixel->first, pixel->second, control));
    };
    job_.start({}, work, [this](std::shared_ptr<const Examination> examination) {
        examination_ = std::move(examination);
        emit examined();
    });
}

void Selection::clear() {
    job_.cancel();
    user_has_chosen_ = false;
    current_.reset();
    pixel_.reset();
    examination_.reset();
    sources_ = std::make_shared<Sources>();
}

void Selection::announce() {
    emit current_changed();
    emit changed();
    emit examined();
}

}  // namespace verdet::gui
