#pragma once

#include "app/gui/document/rows.h"

namespace verdet::gui {

using Channels = std::vector<std::uint32_t>;

/// The selected sources, and the current one among them. Until the user chooses, that is the first row.
class Selection : public QObject {
    Q_OBJECT
public:
    Selection(const OpenSurvey& open, const Rows& rows, Jobs& jobs);

    std::optional<std::size_t> current() const { return current_; }
    /// Makes a source current, and the whole selection.
    void set_current(std::size_t source) { select({static_cast<std::uint32_t>(source)}, source); }
    /// Examines a pixel of a field in place of any source, so that none is current.
    void set_pixel(const formats::FieldRows& field, image::Pixel pixel);
    /// Moves by rows, stopping at the ends.
    void step(std::ptrdiff_t rows);
    /// Forgets the user's choice, so that the first row of the next order becomes current.
    void rewind() { user_has_chosen_ = false; }

    /// In ascending order.
    const Sources& sources() const { return *sources_; }
    std::shared_ptr<const Sources> shared() const { return sources_; }
    /// The current source becomes `current` or, unless it is among them already, the selected one in the highest row.
    void select(Sources sources, std::optional<std::size_t> current = {});

    /// What the panels show: the current source or pixel, or the one before while that is being examined. Null without
    /// one.
    std::shared_ptr<const Examination> examination() const { return examination_; }
    void examine();

    /// For a new survey: clear() is silent, and announce() follows once the rest of the document is consistent.
    void clear();
    void announce();

signals:
    void current_changed();
    void changed();
    void examined();

private:
    void choose(Sources sources, std::optional<std::size_t> current);

    const OpenSurvey& open_;
    const Rows& rows_;
    Job job_;
    std::optional<std::size_t> current_;
    std::optional<std::pair<formats::FieldRows, image::Pixel>> pixel_;
    bool user_has_chosen_ = false;
    std::shared_ptr<const Sources> sources_ = std::make_shared<Sources>();
    std::shared_ptr<const Examination> examination_;
};

}  // namespace verdet::gui
