#include "widgets/demix/pipeline_card.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "widgets/demix/names.h"

namespace verdet::widgets {

PipelineCard::PipelineCard(QWidget* parent)
    : Card(tr("Advice"), nullptr, parent),
      format_(new QComboBox),
      lines_(new QPlainTextEdit),
      warnings_(make_label({}, Type::body, Ink::warning)) {
    format_->addItem(tr("DP3 parset"), static_cast<int>(AdviceFormat::dp3));
    format_->addItem(tr("LINC inputs"), static_cast<int>(AdviceFormat::linc));
    format_->addItem(tr("Full JSON"), static_cast<int>(AdviceFormat::json));
    format_->setAccessibleName(tr("Pipeline"));
    format_->setToolTip(tr("The pipeline that the lines are for."));
    add_tool(format_);
    connect(format_, &QComboBox::currentIndexChanged, this, &PipelineCard::show_lines);

    lines_->setAccessibleName(tr("Lines for the pipeline"));
    lines_->setReadOnly(true);
    lines_->setFrameShape(QFrame::NoFrame);
    lines_->setTabChangesFocus(true);
    lines_->document()->setDefaultFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    lines_->setFixedHeight(7 * QFontMetrics(lines_->document()->defaultFont()).lineSpacing() + space::l);
    warnings_->setWordWrap(true);
    body()->addWidget(lines_);
    body()->addWidget(warnings_);
}

void PipelineCard::set_advice(const DemixAdvice& advice, const std::optional<PipelineSkyModel>& sky_model) {
    advice_ = advice;
    sky_model_ = sky_model;
    const demix::Subset selected = advice.timeline.selected();
    set_title(selected == 0 ? tr("For the whole observation, demix nothing")
                            : tr("For the whole observation, demix %1").arg(subset_name(selected)));
    format_->setEnabled(true);
    show_lines();
}

void PipelineCard::set_fault(const QString& fault) {
    set_title(tr("LOFAR cannot make this observation"));
    format_->setEnabled(false);
    show_text({}, fault);
}

void PipelineCard::show_lines() {
    const auto format = static_cast<AdviceFormat>(format_->currentData().toInt());
    try {
        const AdviceText text = advice_text(advice_, format, sky_model_);
        show_text(text.lines, text.warnings.join('\n'));
    } catch (const formats::FormatError& error) {
        show_text({}, error.message());
    }
}

void PipelineCard::show_text(const std::string& lines, const QString& warnings) {
    text_ = QString::fromStdString(lines);
    lines_->setPlainText(text_.trimmed());
    lines_->setVisible(!text_.isEmpty());
    warnings_->setText(warnings);
    warnings_->setVisible(!warnings.isEmpty());
    emit lines_changed();
}

}  // namespace verdet::widgets
