#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <nlohmann/json.hpp>

#include "app/gui/document/shell.h"
#include "app/gui/model/pages.h"
#include "core/analysis/instrument_report.h"
#include "core/explain/numbers.h"
#include "widgets/model/instrument_plots.h"
#include "widgets/model/text_table.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

class InstrumentPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::InstrumentPage)
public:
    explicit InstrumentPage(Shell& shell)
        : shell_(shell),
          job_(shell.document().jobs()),
          save_job_(shell.document().jobs(), Job::Kind::writes),
          origin_(widgets::make_label()),
          share_(widgets::make_label()),
          levels_(new widgets::TextTable(tr("The telescope's errors"))),
          save_(new QPushButton(tr("Save Instrument As…"))),
          leakage_(new widgets::Plot),
          ripple_(new widgets::Plot) {
        origin_->setObjectName("instrument_origin");
        share_->setObjectName("complex_share");
        levels_->setObjectName("instrument_levels");
        levels_->set_headings({{tr("Error")}, {tr("Here")}, {tr("Typical")}});
        auto* card = new widgets::Card(levels_->accessibleName());
        QLabel* how = widgets::make_label(tr("Each source is allowed errors of these sizes before anything counts as "
                                             "complexity. Nothing is subtracted from its spectrum."),
                                          widgets::Type::caption, widgets::Ink::muted);
        for (QLabel* label : {origin_, share_, how}) {
            label->setWordWrap(true);
            label->setIndent(widgets::space::xs);
        }
        card->body()->addWidget(origin_);
        card->body()->addWidget(levels_, 1);
        card->body()->addWidget(share_);
        card->body()->addWidget(how);
        card->body()->addWidget(save_, 0, Qt::AlignLeft);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(widgets::space::s);
        grid->addWidget(card, 0, 0, 2, 1);
        grid->addWidget(new widgets::Card({}, leakage_), 0, 1);
        grid->addWidget(new widgets::Card({}, ripple_), 1, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 2);
        for (widgets::Plot* plot : {leakage_, ripple_})
            plot->set_placeholder(tr("Only when the instrument is learnt from a survey"));

        connect(save_, &QPushButton::clicked, this, [this] { ask_to_save(); });
        for (const auto changed : {&Document::survey_changed, &Document::method_changed}) {
            connect(&shell.document(), changed, this, [this] {
                job_.cancel();
                report_ = nullptr;
                refresh();
            });
        }
    }

private:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void refresh() {
        if (report_ || !isVisible()) return;
        const bool any = shell_.document().survey().size() > 0;
        origin_->setText(any ? tr("Reading a sample of the sources…")
                             : tr("Open some spectra, and their telescope is shown here."));
        share_->clear();
        levels_->clear();
        save_->setEnabled(false);
        show_evidence({});
        if (!any) return;
        job_.start(
            {},
            [open = shell_.document().open_survey()](const Control& control) {
                return std::make_shared<const InstrumentReport>(open, control);
            },
            [this](std::shared_ptr<const InstrumentReport> report) {
                report_ = std::move(report);
                show_report();
            });
    }

    void show_evidence(const faraday::LearntInstrument& evidence) {
        widgets::show_leakage_evidence(*leakage_, evidence);
        widgets::show_ripple_evidence(*ripple_, evidence);
    }

    void show_report() {
        const faraday::BandInstrument& band = report_->pass->instruments->front();
        if (shell_.document().method().settings.instruments) {
            origin_->setText(tr("These levels were chosen in the settings."));
        } else if (band.learnt) {
            origin_->setText(tr("Learnt from %1 detections, at %2 to %3 MHz.")
                                 .arg(format_count(band.sources), format_fixed(band.low_hz / 1e6, 0),
                                      format_fixed(band.high_hz / 1e6, 0)));
        } else {
            origin_->setText(
                tr("A typical telescope is assumed. Learning takes %1 detections in one band, and there are %2.")
                    .arg(format_count(faraday::fewest_to_learn_from), format_count(band.sources)));
        }
        const faraday::Instrument typical = instrument_of(faraday::Telescope::typical);
        const auto add = [&](const QString& name, double faraday::Instrument::* level, double factor) {
            const auto plain = [&](const faraday::Instrument& levels) {
                return levels.*level == 0 && level == &faraday::Instrument::ripple_period_hz
                           ? tr("Not known")
                           : figure_text(levels.*level * factor);
            };
            const double error = band.errors.*level * factor;
            levels_->add_row({name,
                              error > 0 ? format_with_error(band.levels.*level * factor, error) : plain(band.levels),
                              plain(typical)});
        };
        add(tr("Leakage (% of I)"), &faraday::Instrument::leakage, 100);
        add(tr("Ripple (% of I)"), &faraday::Instrument::ripple, 100);
        add(tr("Its period (MHz)"), &faraday::Instrument::ripple_period_hz, 1e-6);
        add(tr("Steps of angle (°)"), &faraday::Instrument::angle_deg, 1);
        add(tr("Cross-hand phase (°)"), &faraday::Instrument::cross_hand_deg, 1);
        add(tr("Scatter of the polarised index"), &faraday::Instrument::index_scatter, 1);
        if (std::isfinite(report_->complex_share)) {
            share_->setText(tr("With these allowed for, %1 ± %2 of the detections are complex.")
                                .arg(percent_text(report_->complex_share), percent_text(report_->complex_share_error)));
        }
        save_->setEnabled(true);
        show_evidence(report_->pass->evidence);
    }

    void ask_to_save() {
        const std::string text = report_->to_json().dump(2) + '\n';
        QFileDialog dialog(this, tr("Save Instrument"), "instrument.json", tr("Instruments (*.json);;All files (*)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("json");
        if (dialog.exec() != QDialog::Accepted) return;
        const auto work = [text, path = dialog.selectedFiles().constFirst()](const Control&) {
            formats::write_file(formats::to_path(path), text);
            return QString(path);
        };
        save_job_.start(tr("Saving"), work, [this](const QString& saved) { shell_.tell(tr("Saved %1").arg(saved)); });
    }

    Shell& shell_;
    Job job_, save_job_;
    std::shared_ptr<const InstrumentReport> report_;
    QLabel *origin_, *share_;
    widgets::TextTable* levels_;
    QPushButton* save_;
    widgets::Plot *leakage_, *ripple_;
};

}  // namespace

QWidget* make_instrument_page(Shell& shell) { return new InstrumentPage(shell); }

}  // namespace verdet::gui
