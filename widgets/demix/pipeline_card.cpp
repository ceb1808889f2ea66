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
    lines_->setFixedHeight(4 * QFontMetrics(lines_->document()->defaultFont()).lineSpacing() + space::l + space::s);
    warnings_->setWordWrap(true);
    body()->addWidget(lines_);
    body()->addWidget(warnings_);
}

void PipelineCard::set_advice(const DemixAdvice& advice, const PatchNames& patches) {
    advice_ = advice;
    patches_ = patches;
    const demix::Subset selected = advice.timeline.selected();
    set_title(selected == 0 ? tr("For the whole observation, demix nothing")
                            : tr("For the whole observation, demix %1").arg(subset_name(selected)));
    warnings_->setText((advice.warnings + patches.warnings(selected)).join('\n'));
    warnings_->setVisible(!warnings_->text().isEmpty());
    format_->setEnabled(true);
    lines_->show();
    show_lines();
}

void PipelineCard::set_fault(const QString& fault) {
    set_title(tr("LOFAR cannot make this observation"));
    format_->setEnabled(false);
    lines_->clear();
    lines_->hide();
    warnings_->setText(fault);
    warnings_->show();
}

QString PipelineCard::lines() const { return lines_->toPlainText() + '\n'; }

void PipelineCard::show_lines() {
    const auto format = static_cast<AdviceFormat>(format_->currentData().toInt());
    lines_->setPlainText(QString::fromStdString(advice_text(advice_, format, patches_)).trimmed());
}

}  // namespace verdet::widgets
