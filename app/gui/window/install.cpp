#include "app/gui/window/install.h"

#include "app/gui/vet/agreement_view.h"
#include "app/gui/vet/chart_view.h"
#include "app/gui/vet/filtering.h"
#include "app/gui/vet/labelling.h"
#include "app/gui/vet/vet_workspace.h"
#include "app/gui/window/catalogue_link.h"
#include "app/gui/window/exporting.h"
#include "app/gui/window/label_import.h"
#include "app/gui/window/project_commands.h"
#include "app/gui/window/reading_help.h"

namespace verdet::gui {

void install_campaign(MainWindow& window) {
    // The project owns the rest, so that none outlives it. Their order is that of the menus.
    auto* project = new Project(window);
    new ReadingHelp(*project);
    new ProjectCommands(*project);
    new CatalogueLink(*project);
    auto* import = new LabelImport(*project);
    new Labelling(*project);
    auto* filtering = new Filtering(*project);
    new Exporting(*project, *filtering);

    VetWorkspace& vet = window.vet();
    vet.add_view("chart", ChartView::tr("Chart"), widgets::icon("scatter"),
                 [=] { return new ChartView(*project, *filtering, ChartView::Kind::columns); });
    vet.add_view("sky", ChartView::tr("Sky"), widgets::icon("sky"),
                 [=] { return new ChartView(*project, *filtering, ChartView::Kind::sky); });
    vet.add_view("agreement", AgreementView::tr("Agreement"), widgets::icon("check"),
                 [=] { return new AgreementView(*project, *filtering, *import); });
}

}  // namespace verdet::gui
