#include "widgets/figure/paper_axes.h"

#include "core/table/numbers.h"

namespace verdet::widgets {
namespace {

constexpr double small_type_pt = 7;

/// Steps of 1, 2 or 5, which need no further digit.
struct PlainTicker : QCPAxisTicker {
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / mTickCount, &magnitude);
        return magnitude * pickClosest(mantissa, {1, 2, 5, 10});
    }
};

bool is_finite_point(QPointF point) { return std::isfinite(point.x() + point.y()); }

QPen pen_of(const PaperAxes::Look& look) {
    return {color(look.ink), look.width_pt, look.dash, Qt::FlatCap, Qt::BevelJoin};
}

/// Journals ask for figures without transparency.
QColor paled(Ink ink, float strength) {
    const QColor full = color(ink);
    const auto mix = [&](float part) { return std::lerp(1.0F, part, strength); };
    return QColor::fromRgbF(mix(full.redF()), mix(full.greenF()), mix(full.blueF()));
}

/// Keeps the highest and the lowest of the points that share a sliver of the page.
void append_thinned(QPolygonF& line, QPointF point) {
    constexpr double sliver_pt = 0.25;
    const qsizetype count = line.size();
    if (count < 2 || std::floor(point.x() / sliver_pt) != std::floor(line[count - 2].x() / sliver_pt))
        return line.append(point);
    const auto [low, high] = std::minmax({line[count - 2].y(), line[count - 1].y(), point.y()});
    const bool rises = line[count - 2].y() < line[count - 1].y();
    line[count - 2].ry() = rises ? low : high;
    line[count - 1].ry() = rises ? high : low;
}

}  // namespace

PaperAxes::PaperAxes(QPainter& painter, const QRectF& box, QCPRange x, QCPRange y)
    : painter_(painter), box_(box), x_(x), y_(y) {
    for (QCPRange* range : {&x_, &y_}) {
        if (!QCPRange::validRange(*range)) *range = {-1, 1};
    }
    painter_.save();
    painter_.setClipRect(box_);
}

QPointF PaperAxes::place(QPointF point) const {
    // Far beyond the box, a dashed line would take long to draw and not be seen.
    const auto share = [](double value, QCPRange range) {
        return std::clamp((value - range.lower) / range.size(), -9.0, 9.0);
    };
    return {box_.left() + box_.width() * share(point.x(), x_), box_.bottom() - box_.height() * share(point.y(), y_)};
}

void PaperAxes::draw_line(std::span<const QPointF> points) {
    QPolygonF line;
    for (const QPointF& point : points) {
        if (is_finite_point(point)) {
            append_thinned(line, place(point));
        } else {
            painter_.drawPolyline(std::exchange(line, {}));
        }
    }
    painter_.drawPolyline(line);
}

void PaperAxes::draw_mark(QPointF at, const Look& look, double radius_pt) {
    const QPointF across(1.25 * radius_pt, 0), up(0, 1.25 * radius_pt);
    if (look.mark == Mark::cross) {
        painter_.drawLine(at - across - up, at + across + up);
        painter_.drawLine(at - across + up, at + across - up);
    } else if (look.mark == Mark::diamond) {
        painter_.drawConvexPolygon(QPolygonF({at - across, at - up, at + across, at + up}));
    } else {
        painter_.drawEllipse(at, radius_pt, radius_pt);
    }
}

void PaperAxes::add(const QString& name, std::span<const QPointF> points, const Look& look) {
    if (std::ranges::none_of(points, is_finite_point)) return;
    if (!name.isEmpty() && std::ranges::count(legend_, name, &std::pair<QString, Look>::first) == 0)
        legend_.emplace_back(name, look);
    painter_.setPen(look.mark == Mark::disc || look.mark == Mark::diamond ? QPen(Qt::NoPen) : pen_of(look));
    if (look.mark == Mark::line) return draw_line(points);
    painter_.setBrush(color(look.ink));
    const double radius_pt = points.size() > 600 ? 0.55 : points.size() > 100 || look.mark == Mark::stem ? 0.85 : 1.25;
    for (const QPointF& point : points) {
        if (!is_finite_point(point)) continue;
        if (look.mark == Mark::stem) painter_.drawLine(place({point.x(), 0}), place(point));
        draw_mark(place(point), look, radius_pt);
    }
}

void PaperAxes::add_error_bars(std::span<const QPointF> points, std::span<const double> errors, Ink ink) {
    painter_.setPen(QPen(paled(ink, 0.4F), 0.4, Qt::SolidLine, Qt::FlatCap));
    for (std::size_t k = 0; k < points.size(); ++k) {
        const QPointF reach(0, errors[k]);
        if (is_finite_point(points[k] + reach)) painter_.drawLine(place(points[k] - reach), place(points[k] + reach));
    }
}

void PaperAxes::add_vertical(const QString& name, double x, const Look& look) {
    if (x_.contains(x)) add(name, std::array{QPointF(x, y_.lower), QPointF(x, y_.upper)}, look);
}

void PaperAxes::add_band(QCPRange x) {
    painter_.fillRect(QRectF(place({x.lower, y_.upper}), place({x.upper, y_.lower})), paled(Ink::masked, 0.25F));
}

void PaperAxes::draw_ticks(Qt::Orientation orientation, bool numbered) {
    const bool is_x = orientation == Qt::Horizontal;
    const QCPRange range = is_x ? x_ : y_;
    PlainTicker ticker;
    ticker.setTickCount(std::max(3, qRound(is_x ? box_.width() / 42 : box_.height() / 26)));
    QVector<double> ticks, minor_ticks;
    ticker.generate(range, QLocale::c(), 'g', 6, ticks, &minor_ticks, nullptr);

    for (const auto& [values, length_pt] : {std::pair(ticks, 3.0), std::pair(minor_ticks, 1.5)}) {
        const QPointF inward = is_x ? QPointF(0, -length_pt) : QPointF(length_pt, 0);
        for (const double value : values) {
            const QPointF near = place(is_x ? QPointF(value, y_.lower) : QPointF(x_.lower, value));
            const QPointF far = place(is_x ? QPointF(value, y_.upper) : QPointF(x_.upper, value));
            painter_.drawLine(near, near + inward);
            painter_.drawLine(far, far - inward);
        }
    }
    int decimals = 0;
    const auto is_exact = [&](double value) {
        return std::abs(std::remainder(value * std::pow(10, decimals), 1)) < 1e-6;
    };
    while (decimals < 9 && !std::ranges::all_of(ticks, is_exact)) ++decimals;
    for (const double value : numbered ? ticks : QVector<double>()) {
        const PaperText number{format_fixed(value, decimals), small_type_pt};
        if (is_x) {
            const QPointF at = place({value, y_.lower}) + QPointF(0, 6);
            if (at.x() + number.width_pt() / 2 < box_.right() + 2) number.draw(painter_, at, 0.5);
        } else if (const QPointF at = place({x_.lower, value}); at.y() > box_.top() + 2) {
            number.draw(painter_, at - QPointF(2.5, 0), 1);
        }
    }
}

void PaperAxes::draw_legend() {
    constexpr double gap_pt = 2.5;
    const auto sample_pt = [](const Look& look) { return look.mark == Mark::line ? 9.0 : 3.0; };
    double used_pt = 0;
    for (const auto& [name, look] : legend_)
        used_pt += sample_pt(look) + gap_pt + PaperText{name, small_type_pt}.width_pt();
    // A long legend takes the room above the labels of y too.
    const double spacing_pt = std::clamp((box_.width() + left_pt - used_pt) / std::ssize(legend_), 2.0, 7.0);
    QPointF at(std::min(box_.left(), box_.right() - used_pt - spacing_pt * (std::ssize(legend_) - 1)),
               box_.top() - legend_pt / 2);
    for (const auto& [name, look] : legend_) {
        painter_.setPen(pen_of(look));
        painter_.setBrush(color(look.ink));
        if (look.mark == Mark::line) {
            painter_.drawLine(at, at + QPointF(sample_pt(look), 0));
        } else {
            draw_mark(at + QPointF(1.5, 0), look, 1.1);
        }
        const PaperText text{name, small_type_pt};
        text.draw(painter_, at + QPointF(sample_pt(look) + gap_pt, 0));
        at.rx() += sample_pt(look) + gap_pt + text.width_pt() + spacing_pt;
    }
}

void PaperAxes::finish(const QString& x_label, const QString& y_label) {
    painter_.restore();
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(color(Ink::text), 0.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter_.drawRect(box_);
    draw_ticks(Qt::Horizontal, !x_label.isEmpty());
    draw_ticks(Qt::Vertical, true);
    PaperText{x_label, 8}.draw(painter_, {box_.center().x(), box_.bottom() + 17}, 0.5);
    painter_.save();
    painter_.translate(box_.left() - left_pt + 6, box_.center().y());
    painter_.rotate(-90);
    PaperText{y_label, 8}.draw(painter_, {}, 0.5);
    painter_.restore();
    if (!legend_.empty()) draw_legend();
}

}  // namespace verdet::widgets
