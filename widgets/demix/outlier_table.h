#pragma once

#include <QTableWidget>

#include "core/demix/adviser.h"

namespace verdet::widgets {

/// The five outliers at one moment, a row each. One is always chosen.
class OutlierTable : public QTableWidget {
    Q_OBJECT
public:
    enum Field { name, verdict, probability, elevation, azimuth, separation, field_count };

    explicit OutlierTable(QWidget* parent = nullptr);

    void set_advice(const demix::Advice& advice);
    std::size_t chosen() const { return std::max(currentRow(), 0); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

}  // namespace verdet::widgets
