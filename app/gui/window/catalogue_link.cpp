#include "app/gui/window/catalogue_link.h"

#include "app/gui/vet/vet_workspace.h"
#include "core/table/numbers.h"
#include "widgets/theme/dialog.h"

namespace verdet::gui {

struct CatalogueLink::Joined {
    formats::Catalogue catalogue;
    formats::CatalogueJoin join;
    Table columns;
    bool has_positions = false;  ///< Whether any source has one.

    bool any() const { return join.matched_by_name + join.matched_by_position > 0; }
};

CatalogueLink::CatalogueLink(Project& project) : QObject(&project), project_(project), job_(project.session().jobs()) {
    project.window().add_actions(MainWindow::Menu::file,
                                 {project.make_action(tr("&Join Catalogue…"), {}, [this] { ask(); })});
    connect(&project.session(), &Session::survey_changed, this, [this] {
        job_.cancel();
        show(nullptr);
    });
    connect(&project, &Project::attached, this, [this] {
        if (!project_.catalogue().empty()) start(project_.catalogue(), project_.setup().join, false);
    });
}

void CatalogueLink::ask() {
    auto* dialog = new widgets::Dialog(tr("Join Catalogue"),
                                       tr("The columns of an RMTable or a CSV file join the table, each with cat_ "
                                          "before its name, and its Faraday depths are marked on the FDFs."),
                                       tr("Join"), &project_.window());
    const formats::JoinOptions before = project_.setup().join;
    auto* path = new QLineEdit(formats::to_qstring(project_.catalogue()));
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
    if (!project_.catalogue().empty()) {
        connect(dialog->buttons()->addButton(tr("Remove Catalogue"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [=, this] {
                    if (project_.set_catalogue({}, before)) show(nullptr);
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
    start(path, options, true);
}

void CatalogueLink::start(const std::filesystem::path& path, const formats::JoinOptions& options, bool chosen) {
    const auto work = [=, survey = project_.session().survey()](const Control& control) {
        auto joined = std::make_shared<Joined>();
        joined->catalogue = formats::read_catalogue(path);
        joined->join = formats::join_catalogue(joined->catalogue, survey, options, control);
        joined->columns = formats::joined_columns(joined->catalogue, joined->join);
        for (std::size_t source = 0; source < survey.size() && !joined->has_positions; ++source) {
            joined->has_positions = std::isfinite(survey.position(source).ra_deg);
        }
        return joined;
    };
    job_.start(tr("Joining the catalogue"), work, [=, this](const std::shared_ptr<Joined>& joined) {
        if (chosen && !project_.set_catalogue(path, options)) return;
        show(joined);
        if (!chosen) return;
        const formats::CatalogueJoin& join = joined->join;
        if (!joined->any()) {
            return project_.window().notify(
                {widgets::Notice::Level::warning,
                 joined->has_positions
                     ? tr("None of these sources is in the catalogue. Check the names, or match within a wider radius.")
                     : tr("These sources have no sky positions, and none is in the catalogue by name.")});
        }
        project_.window().notify({widgets::Notice::Level::note,
                                  tr("Sources found in the catalogue: %1 by name and %2 by position, of %3.")
                                      .arg(format_count(join.matched_by_name), format_count(join.matched_by_position),
                                           format_count(project_.session().survey().size()))});
    });
}

void CatalogueLink::show(const std::shared_ptr<const Joined>& joined) {
    Session& session = project_.session();
    VetWorkspace& vet = project_.window().vet();
    session.set_published_share(joined ? formats::published_complex_share(joined->catalogue) : undefined);
    session.set_columns("catalogue", joined ? joined->columns.columns : std::vector<Column>());
    if (joined && joined->any()) vet.show_column("cat_complex_flag");
    vet.set_extra_markers([joined, &session](std::size_t source) {
        std::vector<widgets::DepthMarker> markers;
        // The number of published components is a verdict too.
        if (!joined || session.blind() || source + 1 >= joined->join.starts.size()) return markers;
        for (const std::uint32_t row : joined->join.rows_of(source)) {
            const double depth_rad_m2 = joined->catalogue.rows[row].rm_rad_m2;
            //: Marks a component that a catalogue has published.
            if (std::isfinite(depth_rad_m2)) markers.push_back({tr("cat."), depth_rad_m2});
        }
        return markers;
    });
}

}  // namespace verdet::gui
