#include "widgets/learn/needles.h"

namespace verdet::widgets {
namespace {

class NeedleItem : public QCPAbstractItem {
public:
    NeedleItem(Plot& plot, std::vector<Needle> needles, const Style& style)
        : QCPAbstractItem(&plot), plot_(plot), needles_(std::move(needles)), style_(style) {}

    double selectTest(const QPointF& /*pixel*/, bool /*only_selectable*/, QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override {
        QPen pen = style_.pen();
        pen.setCapStyle(Qt::RoundCap);
        painter->setPen(pen);
        for (const Needle& needle : needles_) {
            const QPointF centre = plot_.to_pixel(needle.position);
            const QPointF half =
                needle.length_pixels / 2 * QPointF(std::sin(needle.angle_rad), std::cos(needle.angle_rad));
            painter->drawLine(QLineF(centre - half, centre + half));
        }
    }

private:
    Plot& plot_;
    std::vector<Needle> needles_;
    Style style_;
};

}  // namespace

void add_needles(Plot& plot, std::vector<Needle> needles, const Style& style) {
    new NeedleItem(plot, std::move(needles), style);
}

}  // namespace verdet::widgets
