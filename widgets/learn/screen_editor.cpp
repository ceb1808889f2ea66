#include "widgets/learn/screen_editor.h"

#include "widgets/explain/depth_curves.h"
#include "widgets/learn/needles.h"

namespace verdet::widgets {

ScreenEditor::ScreenEditor(QWidget* parent) : Plot(tr("True FDF: drag the screens"), parent) {
    set_labels(tr("φ (rad m⁻²)"), tr("Amplitude"));
    setAccessibleDescription(tr("Arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes."));
}

Ink ScreenEditor::ink_of_screen(std::size_t screen) { return std::array{Ink::accent, Ink::complex, Ink::v}.at(screen); }

void ScreenEditor::set_screens(std::vector<faraday::Screen> screens, std::size_t chosen) {
    screens_ = std::move(screens);
    chosen_ = chosen;
    redraw();
}

void ScreenEditor::choose(std::size_t screen) {
    if (screen >= screens_.size()) return;
    chosen_ = screen;
    redraw();
    emit edited();
}

void ScreenEditor::add_screen(std::optional<QPointF> place) {
    if (screens_.size() == Sandbox::max_screens) return;
    const auto room_at = [this](double depth) {
        double room = Sandbox::max_depth_rad_m2;
        for (const auto& screen : screens_) room = std::min(room, std::abs(screen.depth_rad_m2 - depth));
        return room;
    };
    const double free_depth = std::ranges::max({-150.0, 0.0, 150.0}, {}, room_at);
    chosen_ = screens_.size();
    screens_.push_back({.angle_rad = 1});
    move_chosen(place.value_or(QPointF(free_depth, 0.1)));
}

void ScreenEditor::remove_chosen() {
    if (screens_.size() == 1) return;
    grip_.reset();
    screens_.erase(screens_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    choose(std::min(chosen_, screens_.size() - 1));
}

void ScreenEditor::move_chosen(QPointF handle) {
    // Whole numbers let one screen be put exactly on another.
    screens_[chosen_].depth_rad_m2 = std::round(std::clamp(handle.x(), depth_range().lower, depth_range().upper));
    screens_[chosen_].amplitude = std::round(1000 * std::clamp(handle.y(), 0.0, Sandbox::max_amplitude)) / 1000;
    choose(chosen_);
}

std::optional<std::size_t> ScreenEditor::screen_at(QPointF pixel) const {
    double nearest = 1.8 * xAxis->tickLabelFont().pixelSize();
    std::optional<std::size_t> found;
    for (std::size_t k = 0; k < screens_.size(); ++k) {
        const QPointF offset = pixel - to_pixel(handle_of(k));
        // The stem can be held too, but a handle comes first.
        const bool beside_stem = offset.y() > 0 && pixel.y() < axisRect()->bottom();
        const double distance =
            std::min(std::hypot(offset.x(), offset.y()), beside_stem ? std::abs(offset.x()) + space::m : nearest);
        if (distance < nearest || (found && distance == nearest && k == chosen_)) {
            nearest = distance;
            found = k;
        }
    }
    return found;
}

void ScreenEditor::mousePressEvent(QMouseEvent* event) {
    const auto screen = event->button() == Qt::LeftButton ? screen_at(event->position()) : std::nullopt;
    if (!screen) return Plot::mousePressEvent(event);
    grip_ = to_pixel(handle_of(*screen)) - event->position();
    setCursor(Qt::ClosedHandCursor);
    choose(*screen);
}

void ScreenEditor::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) return move_chosen(from_pixel(event->position() + *grip_));
    Plot::mouseMoveEvent(event);
    if (event->buttons() || !screen_at(event->position())) return;
    Plot::leaveEvent(event);  // The readout would cover the handle.
    setCursor(Qt::OpenHandCursor);
}

void ScreenEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(grip_, std::nullopt)) return Plot::mouseReleaseEvent(event);
    setCursor(Qt::OpenHandCursor);
}

void ScreenEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (screen_at(event->position())) return mousePressEvent(event);
    const bool zoomed = xAxis->range() != depth_range();
    if (zoomed || !axisRect()->rect().contains(event->pos())) return Plot::mouseDoubleClickEvent(event);
    add_screen(from_pixel(event->position()));
}

void ScreenEditor::keyPressEvent(QKeyEvent* event) {
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 5;
    const auto nudge = [&](double right, double up) {
        move_chosen(handle_of(chosen_) + step * QPointF(right, 0.001 * up));
    };
    switch (event->key()) {
    case Qt::Key_Left: return nudge(-1, 0);
    case Qt::Key_Right: return nudge(1, 0);
    case Qt::Key_Up: return nudge(0, 1);
    case Qt::Key_Down: return nudge(0, -1);
    case Qt::Key_1:
    case Qt::Key_2:
    case Qt::Key_3: return choose(static_cast<std::size_t>(event->key() - Qt::Key_1));
    case Qt::Key_Insert: return add_screen();
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return remove_chosen();
    default: return Plot::keyPressEvent(event);
    }
}

/// A numbered disc on a stem, crossed by a needle at the polarisation angle.
void ScreenEditor::add_handle(std::size_t screen) {
    const Ink ink = ink_of_screen(screen);
    const QPointF handle = handle_of(screen);
    const std::array x{handle.x()}, y{handle.y()};
    const double size = 1.7 * xAxis->tickLabelFont().pixelSize();
    if (screen == chosen_) add_points({}, x, y, {.ink = ink, .opacity = 0.2, .size = 2.1 * size});

    add_needles(*this, {{handle, screens_[screen].angle_rad, 1.9 * size}}, {.ink = ink, .width = 2.5});
    add_stems({}, x, y, {.ink = ink, .width = 2, .size = size});
    add_text(QString::number(screen + 1), handle, Ink::surface);
}

void ScreenEditor::redraw() {
    clear();
    const auto placed = Sandbox{screens_}.true_screens();
    for (std::size_t k = 0; k < placed.size(); ++k) add_spread(*this, placed[k], placed[k].amplitude, ink_of_screen(k));
    for (std::size_t k = 0; k < screens_.size(); ++k) add_handle(k);
    set_home_x(depth_range());
    set_home_y({-0.1 * Sandbox::max_amplitude, 1.15 * Sandbox::max_amplitude});
    draw();
}

}  // namespace verdet::widgets
