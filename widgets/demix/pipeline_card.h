#pragma once

#include "core/advice/pipeline_lines.h"
#include "widgets/theme/panels.h"

class QComboBox;
class QPlainTextEdit;

namespace verdet::widgets {

/// The one choice for the whole observation, and the lines that give it to a pipeline.
class PipelineCard : public Card {
    Q_OBJECT
public:
    explicit PipelineCard(QWidget* parent = nullptr);

    void set_advice(const DemixAdvice& advice, const PatchNames& patches);
    /// Shows why there is no advice, in its place.
    void set_fault(const QString& fault);
    QString lines() const;

private:
    void show_lines();

    DemixAdvice advice_;
    PatchNames patches_;
    QComboBox* format_;
    QPlainTextEdit* lines_;
    QLabel* warnings_;
};

}  // namespace verdet::widgets
