#pragma once

#include <qcustomplot.h>

#include <functional>

namespace verdet::widgets {

enum class AngleStyle { hours, sexagesimal, decimal };

/// An angle to the digit that `step_deg` calls for.
QString angle_text(double angle_deg, AngleStyle style, double step_deg);

/// Marks round angles along an axis that counts pixels.
class SkyTicker : public QCPAxisTicker {
public:
    SkyTicker(AngleStyle style, std::function<double(double pixel)> angle_deg_at)
        : style_(style), angle_deg_at_(std::move(angle_deg_at)) {}

    void generate(const QCPRange& range, const QLocale& locale, QChar format, int precision, QVector<double>& ticks,
                  QVector<double>* sub_ticks, QVector<QString>* labels) override;

private:
    AngleStyle style_;
    std::function<double(double)> angle_deg_at_;
};

}  // namespace verdet::widgets
