#pragma once

#include "core/explain/sandbox.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// The true FDF of a sandbox, whose screens are dragged by pointer or by keyboard.
class ScreenEditor : public Plot {
    Q_OBJECT
public:
    explicit ScreenEditor(QWidget* parent = nullptr);

    /// Does not emit edited().
    void set_screens(std::vector<faraday::Screen> screens, std::size_t chosen);
    const std::vector<faraday::Screen>& screens() const { return screens_; }
    std::size_t chosen() const { return chosen_; }

    void choose(std::size_t screen);
    /// Each does nothing at the limit of three screens, or of one. Without a place, a free one is found.
    void add_screen(std::optional<QPointF> place = {});
    void remove_chosen();

    static Ink ink_of_screen(std::size_t screen);
    static QCPRange depth_range() { return {-Sandbox::max_depth_rad_m2, Sandbox::max_depth_rad_m2}; }

signals:
    /// The screens, or the choice among them, changed.
    void edited();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF handle_of(std::size_t screen) const { return {screens_[screen].depth_rad_m2, screens_[screen].amplitude}; }
    std::optional<std::size_t> screen_at(QPointF pixel) const;
    void move_chosen(QPointF handle);
    void add_handle(std::size_t screen);
    void redraw();

    std::vector<faraday::Screen> screens_;
    std::size_t chosen_ = 0;
    std::optional<QPointF> grip_;  ///< While dragging: from the pointer to the handle, in pixels.
};

}  // namespace verdet::widgets
