#include "app/gui/window/catalogue_link.h"

#include "widgets/theme/dialog.h"

namespace verdet::gui {

CatalogueLink::CatalogueLink(Shell& shell) : QObject(&shell), shell_(shell), job_(shell.document().jobs()) {
    shell.add_actions(Shell::Menu::file, {shell_.make_action(tr("&Join Catalogue…"), {}, [this] { ask(); })});
    connect(&document_, &Document::survey_changed, &job_, &Job::cancel);
}

void CatalogueLink::ask() {
    auto* dialog = new widgets::Dialog(tr("Join Catalogue"),
                                       tr("The columns of an RMTable or a CSV file join the table, each with cat_ "
                                          "before its name, and its Faraday depths are marked on the FDFs."),
                                       tr("Join"), &shell_);
    const formats::JoinOptions before = document_.open_survey().setup().join;
    auto* path = new QLineEdit(formats::to_qstring(document_.open_survey().inputs().catalogue));
    path->setAccessibleName(tr("Catalogue"));
    auto* by = new QComboBox;
    by->addItems({tr("Name, then position"), tr("Name"), tr("Position")});
    by->setCurrentIndex(static_cast<int>(before.by));
    auto* radius = new QDoubleSpinBox;
    radius->setRange(0.01, 3600);
    radius->setSuffix(" " + tr("arcsec"));
    radius->setValue(before.radius_arcsec);
    auto* form = new QFormLayout;
    form->addRow(tr("Catalogue"), widgets::with_browse_button(path, [dialog] {
                     return QFileDialog::getOpenFileName(dialog, tr("Choose Catalogue"));
                 }));
    form->addRow(tr("&Match by"), by);
    form->addRow(tr("&Within"), radius);
    dialog->body()->addLayout(form);
    path->setFocus();

    const auto check = [=] {
        radius->setEnabled(by->currentIndex() != static_cast<int>(formats::JoinOptions::By::name));
        dialog->set_remark({}, QFileInfo(path->text()).isFile());
    };
    connect(path, &QLineEdit::textChanged, dialog, check);
    connect(by, &QComboBox::currentIndexChanged, dialog, check);
    check();
    if (!document_.open_survey().inputs().catalogue.empty()) {
        connect(dialog->buttons()->addButton(tr("Remove Catalogue"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [=, this] {
                    document_.set_catalogue(nullptr);
                    dialog->reject();
                });
    }
    connect(dialog, &QDialog::accepted, this, [=, this] {
        join(formats::to_path(path->text()),
             {static_cast<formats::JoinOptions::By>(by->currentIndex()), radius->value()});
    });
    dialog->open();
}

void CatalogueLink::join(const std::filesystem::path& path, const formats::JoinOptions& options) {
    const auto work = [=, survey = document_.survey()](const Control& control) {
        bool has_positions = false;
        for (std::size_t source = 0; source < survey.size() && !has_positions; ++source)
            has_positions = std::isfinite(survey.position(source).ra_deg);
        return std::pair(std::make_shared<const JoinedCatalogue>(path, survey, options, control), has_positions);
    };
    job_.start(tr("Joining the catalogue"), work, [this](const auto& found) {
        const auto& [joined, has_positions] = found;
        if (!document_.set_catalogue(joined)) return;
        if (!joined->matches.rows.empty()) return shell_.notify({.text = joined->summary()});
        shell_.notify(
            {widgets::Notice::Level::warning,
             has_positions
                 ? tr("None of these sources is in the catalogue. Check the names, or match within a wider radius.")
                 : tr("These sources have no sky positions, and none is in the catalogue by name.")});
    });
}

}  // namespace verdet::gui
