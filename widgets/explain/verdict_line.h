#pragma once

#include <QWidget>

#include "core/table/verdict.h"

class QLabel;

namespace verdet::widgets {

/// A verdict's shape and word, with a remark to the right.
class VerdictLine : public QWidget {
    Q_OBJECT
public:
    explicit VerdictLine(QWidget* parent = nullptr);

    void show_verdict(Verdict verdict, const QString& remark);

private:
    void draw_shape();

    Verdict verdict_ = Verdict::bad_data;
    QLabel *shape_, *word_, *remark_;
};

}  // namespace verdet::widgets
