#include "core/image/components.h"

#include <Eigen/Cholesky>

#include <functional>
#include <optional>
#include <span>

namespace verdet::image {
namespace {

constexpr double faintest_sigma = 6;
/// The mean of beams that change across a band is no Gaussian, and no real beam is quite one.
constexpr double shape_tolerance = 0.03;
constexpr double closest_widths = 0.45;

using Parameters = std::vector<double>;
using Profile = std::function<double(const double* parameters, Point at)>;

struct ProfileFit {
    Parameters parameters;
    double squares = HUGE_VAL;
    double largest = HUGE_VAL;  ///< The largest residual of either sign.
    Point excess_at;            ///< Where the data most exceed the fit.
};

/// The pixels around one source, or two, less the others.
class Window {
public:
    Window(const Picture& picture, const Beam& beam, std::span<const Component> all, const Component& own,
           const Component& mate) {
        constexpr double reach_widths = 1.4;
        std::vector<Component> near;
        std::ranges::copy_if(all, std::back_inserter(near), [&](const Component& other) {
            return &other != &own && &other != &mate && beam.widths(other.at, own.at) < 4;
        });
        const auto add = [&](Pixel pixel) {
            const double widths = std::min(beam.widths(pixel.centre(), own.at), beam.widths(pixel.centre(), mate.at));
            if (widths > reach_widths || !std::isfinite(picture[pixel])) return;
            double value = picture[pixel];
            for (const Component& other : near) value -= other.height * beam.response(pixel.centre(), other.at);
            points_.push_back(pixel.centre());
            values_.push_back(value);
        };
        Box{Pixel::at(own.at), Pixel::at(own.at)}
            .joined(Box::around(Pixel::at(mate.at), 0))
            .grown(beam.reach_pixels(reach_widths) + 1)
            .within(picture.box)
            .each(add, std::max(1L, std::lround(beam.mean_pixels() / 4)));
    }

    /// By Levenberg and Marquardt's method. The parameters are all near 1.
    ProfileFit fit(const Profile& profile, Parameters start) const {
        constexpr int most_steps = 20;
        constexpr double nudge = 1e-5;
        const auto count = std::ssize(points_);
        const auto free = std::ssize(start);
        if (count < 2 * free) return {std::move(start)};
        const auto residuals_at = [&](const Eigen::VectorXd& parameters) {
            Eigen::VectorXd residuals(count);
            for (Eigen::Index k = 0; k < count; ++k) residuals[k] = values_[k] - profile(parameters.data(), points_[k]);
            return residuals;
        };
        Eigen::Map<Eigen::VectorXd> best(start.data(), free);
        Eigen::VectorXd residuals = residuals_at(best);
        Eigen::MatrixXd slopes(count, free);
        double damping = 1e-3;
        for (int step = 0, moved = 1; step < most_steps; ++step) {
            for (Eigen::Index k = 0; moved != 0 && k < free; ++k)
                slopes.col(k) = (residuals - residuals_at(best + nudge * Eigen::VectorXd::Unit(free, k))) / nudge;
            Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
            normal.diagonal() *= 1 + damping;
            const Eigen::VectorXd change = normal.ldlt().solve(slopes.transpose().lazyProduct(residuals));
            Eigen::VectorXd tried = residuals_at(best + change);
            const double ratio = tried.squaredNorm() / residuals.squaredNorm();
            moved = ratio < 1 ? 1 : 0;
            damping *= moved != 0 ? 0.3 : 10;
            if (moved != 0) {
                best += change;
                residuals.swap(tried);
            }
            if (std::abs(ratio - 1) < 0.01) break;
        }
        Eigen::Index highest = 0;
        residuals.maxCoeff(&highest);
        return {std::move(start), residuals.squaredNorm(), residuals.cwiseAbs().maxCoeff(), points_[highest]};
    }

private:
    std::vector<Point> points_;
    std::vector<double> values_;
};

/// Beams whose parameters are a height, an x and a y, each 1 at the start.
struct ScaledBeam {
    Component start;
    const Beam& beam;
    double width = beam.mean_pixels();

    Component component(const double* p) const {
        return {{start.at.x + (p[1] - 1) * width, start.at.y + (p[2] - 1) * width}, p[0] * start.height, true};
    }
    double operator()(const double* p, Point at) const {
        return p[0] * start.height * beam.response(at, component(p).at);
    }
    bool is_near(const Component& found, double widths) const {
        return found.height > 0 && beam.widths(found.at, start.at) < widths;
    }
};

/// Two summits that stand on each other's flanks have to be fitted together. Returns whether two beams fit them.
bool refit_together(Component& first, Component& second, const Window& window, const Beam& beam, double noise) {
    const ScaledBeam a{first, beam};
    const ScaledBeam b{second, beam};
    const ProfileFit fit =
        window.fit([&](const double* p, Point at) { return a(p, at) + b(p + 3, at); }, {1, 1, 1, 1, 1, 1});
    const Component found_a = a.component(fit.parameters.data());
    const Component found_b = b.component(fit.parameters.data() + 3);
    if (!(fit.largest < 4 * noise + shape_tolerance * std::max(first.height, second.height)) ||
        !a.is_near(found_a, 0.5) || !b.is_near(found_b, 0.5))
        return false;
    first = found_a;
    second = found_b;
    return true;
}

/// Refits a component, and returns the second source that it hides, if any.
std::optional<Component> refit(Component& own, const Window& window, const Beam& beam, double noise, bool may_split) {
    const Component start = own;
    const ScaledBeam one{start, beam};
    const double width = one.width;
    const double tolerance = 4 * noise + shape_tolerance * start.height;

    const ProfileFit single = window.fit(one, {1, 1, 1});
    const Component alone = one.component(single.parameters.data());
    own.compact = single.largest < tolerance && one.is_near(alone, 0.5);
    if (own.compact) own = alone;
    if (!may_split || single.largest < 4 * noise + 0.01 * start.height) return {};

    const Point second = single.excess_at;
    const ProfileFit pair =
        window.fit([&](const double* p, Point at) { return one(p, at) + one(p + 3, at); },
                   {0.9, 1, 1, 0.3, 1 + (second.x - start.at.x) / width, 1 + (second.y - start.at.y) / width});
    const Component a = one.component(pair.parameters.data());
    const Component b = one.component(pair.parameters.data() + 3);
    if (!(pair.largest < tolerance) || !one.is_near(a, 1.8) || !one.is_near(b, 1.8) ||
        std::min(a.height, b.height) < faintest_sigma * noise + shape_tolerance * start.height ||
        beam.widths(a.at, b.at) < closest_widths) {
        return {};
    }
    const ProfileFit ellipse = window.fit(
        [&](const double* p, Point at) {
            const Beam shape{p[3] * beam.xx, beam.xy + (p[4] - 1) / (width * width), p[5] * beam.yy};
            return p[0] * start.height * shape.response(at, one.component(p).at);
        },
        {1, 1, 1, 0.8, 1, 0.8});
    if (!(2 * pair.squares < ellipse.squares)) return {};
    own = a.height > b.height ? a : b;
    return a.height > b.height ? b : a;
}

}  // namespace

bool is_summit(const Picture& picture, Pixel pixel, const Beam& beam, double widths) {
    const float height = picture[pixel];
    const Box next_to = Box::around(pixel, 1);
    const Box box = Box::around(pixel, beam.reach_pixels(widths)).within(picture.box);
    for (Pixel at = box.low; at.y < box.high.y; ++at.y) {
        for (at.x = box.low.x; at.x < box.high.x; ++at.x) {
            const bool beats = box.index(at) < box.index(pixel) ? picture[at] >= height : picture[at] > height;
            if (beats && (next_to.contains(at) || beam.widths(at.centre(), pixel.centre()) <= widths)) return false;
        }
    }
    return std::isfinite(height);
}

Point top_of(const Picture& picture, Pixel summit) {
    const auto offset = [&](Pixel before, Pixel after) {
        if (!picture.box.contains(before) || !picture.box.contains(after)) return 0.0;
        const double shift =
            (picture[after] - picture[before]) / (4 * picture[summit] - 2 * (picture[before] + picture[after]));
        return std::isfinite(shift) ? std::clamp(shift, -0.49, 0.49) : 0;
    };
    const auto [x, y] = summit;
    return {static_cast<double>(x) + offset({x - 1, y}, {x + 1, y}),
            static_cast<double>(y) + offset({x, y - 1}, {x, y + 1})};
}

std::vector<Component> find_components(const Picture& picture, double noise, const Beam& beam, const Box& box) {
    std::vector<Component> found;
    box.within(picture.box).each([&](Pixel pixel) {
        if (picture[pixel] > faintest_sigma * noise && is_summit(picture, pixel, beam, 0.5))
            found.push_back({top_of(picture, pixel), picture[pixel]});
    });
    // Close sources pull each other's summits, so they settle before any is split, and again afterwards.
    for (const bool may_split : {false, true, false}) {
        for (std::size_t k = 0, count = found.size(); k < count; ++k) {
            const bool crowded = std::ranges::count_if(found, [&](const Component& other) {
                                     return beam.widths(other.at, found[k].at) < 3;
                                 }) > 1;
            if (!may_split && !crowded) continue;
            const auto mate = std::ranges::find_if(found, [&](const Component& other) {
                return &other != &found[k] && beam.widths(other.at, found[k].at) < 1.7;
            });
            if (mate != found.end() &&
                refit_together(found[k], *mate, Window(picture, beam, found, found[k], *mate), beam, noise))
                continue;
            const auto second =
                refit(found[k], Window(picture, beam, found, found[k], found[k]), beam, noise, may_split);
            const auto is_same = [&](const Component& other) {
                return beam.widths(other.at, second->at) < closest_widths;
            };
            if (second && std::ranges::none_of(found, is_same)) found.push_back(*second);
        }
    }
    std::erase_if(found, [&](const Component& each) { return !picture.box.contains(Pixel::at(each.at)); });
    return found;
}

}  // namespace verdet::image
