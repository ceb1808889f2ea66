#pragma once

#include <array>
#include <optional>

#include "core/common/control.h"
#include "core/faraday/qu_fit/scan.h"
#include "core/faraday/qu_fit/solver.h"

namespace verdet::faraday::qu {

/// Looks for each model's global optimum by descending from a bounded number of starts: the FDF's peaks, the optima of
/// the simpler models that it contains, and the screens that a scan finds in their residuals.
class Search {
public:
    Search(const Samples& samples, const Control& control);

    /// The optimum, with its screens in order of falling depth and widths that are positive where their sign is free.
    const Solution& optimum(QuModel model);

private:
    class Contest;

    void enter_one_screen(QuModel model, Contest& contest);
    void enter_several_screens(QuModel model, Contest& contest);
    void enter_additions(const Solution& base, Contest& contest, std::size_t count) const;
    void enter_splits(const Solution& base, Contest& contest) const;
    void enter_replacements(Contest& contest) const;
    void enter_fringe_hops(Contest& contest) const;
    void enter_guesses(Contest& contest) const;

    const Samples& samples_;
    const Control& control_;
    Scan scan_;
    std::array<std::optional<Solution>, all_qu_models.size()> optima_;
};

}  // namespace verdet::faraday::qu
