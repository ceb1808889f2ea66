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

    void set_advice(const DemixAdvice& advice, const std::optional<PipelineSkyModel>& sky_model);
    /// Shows why there is no advice, in its place.
    void set_fault(const QString& fault);
    /// Empty when there are none to give.
    QString lines() const { return text_; }

signals:
    void lines_changed();

private:
    void show_lines();
    void show_text(const std::string& lines, const QString& warnings);

    DemixAdvice advice_;
    std::optional<PipelineSkyModel> sky_model_;
    QString text_;
    QComboBox* format_;
    QPlainTextEdit* lines_;
    QLabel* warnings_;
};

}  // namespace verdet::widgets
