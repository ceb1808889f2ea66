#include "app/gui/window/status_bar.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/document/document.h"
#include "app/gui/document/preferences.h"
#include "core/explain/numbers.h"
#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {

using namespace widgets;

StatusBar::StatusBar(Document& document, QAction* settings)
    : document_(document),
      work_(make_label({}, Type::caption, Ink::muted)),
      progress_(new QProgressBar),
      cancel_(new QAction(icon("close", Ink::muted), tr("Cancel"), this)),
      resume_(new QAction(icon("play", Ink::accent), tr("Resume Classifying"), this)),
      show_messages_(new QAction(tr("&Messages…"), this)),
      method_(new QToolButton) {
    setSizeGripEnabled(false);
    setFont(widgets::font(Type::caption));
    setContentsMargins(space::s, 0, space::xs, 0);
    cancel_->setShortcut(Qt::Key_Escape);
    cancel_button_ = make_tool_button(cancel_);
    resume_button_ = make_tool_button(resume_);
    messages_button_ = make_tool_button(show_messages_);
    progress_->setFixedWidth(160);
    progress_->setAccessibleName(tr("Progress"));
    method_->setIcon(icon("settings", Ink::muted));
    method_->setToolTip(tr("The model, the classifier and the telescope's leakage in use. Click for the settings."));
    addPermanentWidget(work_);
    addPermanentWidget(progress_);
    for (QToolButton* button : {cancel_button_, resume_button_, messages_button_, method_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({14, 14});
        button->setFont(widgets::font(Type::caption));
        addPermanentWidget(button);
    }

    connect(cancel_, &QAction::triggered, &document.jobs(), &Jobs::cancel_shown);
    connect(resume_, &QAction::triggered, &document.run(), &Run::start);
    connect(show_messages_, &QAction::triggered, this, &StatusBar::show_messages);
    connect(method_, &QToolButton::clicked, settings, &QAction::trigger);
    connect(&document, &Document::method_changed, this, &StatusBar::show_method);
    connect(&document, &Document::table_changed, this, &StatusBar::show_method);
    connect(&document, &Document::thresholds_changed, this, &StatusBar::show_method);
    // By polling, work that ends at once never flashes a bar.
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &StatusBar::show_progress);
    connect(&document.jobs(), &Jobs::changed, this, [this] {
        cancel_->setEnabled(document_.jobs().status().has_value());
        if (document_.jobs().idle()) return show_progress();
        if (!poll_.isActive()) poll_.start();
    });
    cancel_->setEnabled(false);
    show_progress();
    show_method();
    show_message_count();
}

void StatusBar::show_progress() {
    constexpr int steps = 1000;
    const auto status = document_.jobs().status();
    if (document_.jobs().idle()) poll_.stop();
    for (QWidget* widget : std::initializer_list<QWidget*>{work_, progress_, cancel_button_}) {
        widget->setVisible(status.has_value());
    }
    resume_->setEnabled(!status && !document_.run().running() && !document_.results().complete());
    resume_button_->setVisible(resume_->isEnabled());
    if (!status) return;
    work_->setText(status->fraction < 0 ? status->title : status->title + "  " + format_percent(status->fraction));
    progress_->setRange(0, status->fraction < 0 ? 0 : steps);
    progress_->setValue(qRound(status->fraction * steps));
}

void StatusBar::show_method() {
    const Method& method = document_.method();
    QStringList parts{tr("Model: %1").arg(shown_name(method.model).replace('&', "&&"))};
    if (method.classifier) parts << short_label_of(*method.classifier);
    if (const auto pass = document_.open_survey().finished_first_pass(); pass && document_.survey().size() > 0) {
        const faraday::BandInstrument& band = pass->instruments->front();
        const double leakage = std::isnan(method.settings.leakage) ? band.levels.leakage : method.settings.leakage;
        parts << (band.learnt && std::isnan(method.settings.leakage) ? tr("leakage %1, learnt")
                                                                     : tr("leakage %1, assumed"))
                     .arg(percent_text(leakage));
    }
    if (!are_default(method.settings, document_.thresholds())) parts << tr("changed settings");
    method_->setText(fontMetrics().elidedText(parts.join(" · "), Qt::ElideMiddle, 400));
}

void StatusBar::add_message(const Notice& notice) {
    messages_.push_back(notice);
    gravest_ = std::max(gravest_, notice.level);
    show_message_count();
}

void StatusBar::clear_messages() {
    messages_.clear();
    gravest_ = Notice::Level::note;
    show_message_count();
}

void StatusBar::show_message_count() {
    show_messages_->setEnabled(!messages_.empty());
    show_messages_->setIcon(icon_of(gravest_));
    show_messages_->setIconText(tr("Messages: %1").arg(format_count(messages_.size())));
    messages_button_->setVisible(!messages_.empty());
}

void StatusBar::show_messages() {
    QStringList texts;
    for (const Notice& notice : messages_) texts << notice.text;
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Messages"));
    dialog->resize(720, 400);
    auto* text = new QPlainTextEdit(texts.join("\n\n"));
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setAccessibleName(dialog->windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(new Card({}, text));
    layout->addWidget(buttons);
    dialog->show();
}

}  // namespace verdet::gui
