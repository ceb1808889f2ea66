#include "core/project/project.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QTemporaryDir>

#include <numeric>

#include "core/common/random.h"
#include "core/formats/output_file.h"
#include "core/formats/project/project_error.h"
#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "core/project/colleagues.h"
#include "core/project/views.h"
#include "core/table/agreement.h"

namespace verdet {
namespace {

using formats::Annotation;
using formats::Label;
using testing::ElementsAre;

class ProjectTest : public testing::Test {
protected:
    /// Spectra with the same `data` are identical, and 0 is blank.
    static Spectrum source(const std::string& name, int data, double ra_deg = undefined) {
        const auto value = static_cast<float>(data);
        Spectrum spectrum = make_spectrum(name, {.freq_hz = {1e9, 1.1e9}, .q = {value, 0}, .u = {0, value}});
        spectrum.ra_deg = ra_deg;
        spectrum.dec_deg = std::isnan(ra_deg) ? undefined : 0;
        return spectrum;
    }

    void open(std::vector<Spectrum> spectra) {
        project.attach(Ledger::of(project.file().contents(), formats::Survey(std::move(spectra)), true));
        project.remember_rows();
    }

    void note(std::uint32_t row, const std::string& text) {
        project.edit(project.ledger().keys_of(std::array{row}),
                     [&](Annotation& annotation) { annotation.note = text; });
    }

    void label(std::uint32_t row, Label chosen) {
        project.edit(project.ledger().keys_of(std::array{row}),
                     [&](Annotation& annotation) { annotation.label = chosen; });
    }

    std::vector<std::string> notes() const {
        std::vector<std::string> found(project.ledger().index.survey().size());
        for (std::size_t row = 0; row < found.size(); ++row) found[row] = project.annotation(row).note;
        return found;
    }

    Table table() const { return {project.ledger().index.survey().size(), project.ledger().columns()}; }
    std::filesystem::path path(const char* name) const { return formats::to_path(folder.filePath(name)); }

    QTemporaryDir folder;
    Project project{formats::ProjectFile::in_memory()};
};

TEST_F(ProjectTest, LabelsFollowTheirSourcesThroughAnyShuffle) {
    Random random(2);
    std::vector<Spectrum> all;
    for (int data = 1; data <= 300; ++data) all.push_back(source("J" + std::to_string(random.below(40)), data));
    open(all);
    for (std::uint32_t row = 0; row < all.size(); row += 2) note(row, std::to_string(row + 1));

    for (int round = 0; round < 10; ++round) {
        random.shuffle(all);
        std::vector<Spectrum> some(all.begin(), all.begin() + 100 + std::ssize(all) / 15 * round);
        if (round % 2 == 1) {
            for (std::size_t row = 0; row < some.size(); ++row) some[row].name = "row " + std::to_string(row);
        }
        open(some);
        for (std::size_t row = 0; row < some.size(); ++row) {
            const int data = static_cast<int>(some[row].q[0]);
            ASSERT_EQ(project.annotation(row).note, data % 2 == 1 ? std::to_string(data) : "");
        }
        EXPECT_EQ(project.ledger().own.records.rows().size() + project.ledger().own.strays.size(), 150U);
    }
}

TEST_F(ProjectTest, ChangedDataWaitForConsent) {
    open({source("a", 1, 10), source("b", 2, 20), source("twin", 3), source("twin", 4)});
    for (std::uint32_t row = 0; row < 3; ++row) note(row, std::to_string(row));
    project.edit(project.ledger().keys_of(std::array{0U}), [](Annotation& annotation) { annotation.mask = {1}; });

    open({source("twin", 14), source("b", 12, 21), source("a", 11, 10)});
    EXPECT_THAT(notes(), ElementsAre("", "", ""));
    EXPECT_THAT(project.adopt_namesakes(), ElementsAre(2));
    EXPECT_THAT(project.ledger().masks(), testing::IsEmpty());

    open({source("a", 11, 10), source("b", 2, 20), source("twin", 4), source("twin", 3)});
    EXPECT_THAT(notes(), ElementsAre("0", "1", "", "2"));
}

TEST_F(ProjectTest, BlankSpectraAreNeverTakenForEachOther) {
    open({source("a", 0), source("b", 0), source("twin", 0, 1), source("twin", 0, 2)});
    note(0, "a");
    note(3, "second");
    open({source("b", 0), source("twin", 0, 2), source("c", 0), source("twin", 0, 1)});
    EXPECT_THAT(notes(), ElementsAre("", "second", "", ""));
}

TEST_F(ProjectTest, IdenticalCopiesKeepTheirOwnLabels) {
    const std::vector copies{source("a", 1), source("a", 1), source("b", 1)};
    open(copies);
    note(1, "second");
    note(2, "b");
    open(copies);
    EXPECT_THAT(notes(), ElementsAre("", "second", "b"));
}

TEST_F(ProjectTest, UndoAndRedoAreCommittedToo) {
    open({source("a", 1), source("b", 2)});
    label(0, Label::simple);
    const Table snapshot = table();
    label(0, Label::complex);
    label(1, Label::bad);
    EXPECT_THAT(project.undo(), ElementsAre(1));
    EXPECT_THAT(project.undo(), ElementsAre(0));
    EXPECT_EQ(project.file().contents().records.at(0).annotation.label, Label::simple);
    EXPECT_THAT(project.redo(), ElementsAre(0));
    EXPECT_EQ(project.ledger().own.records.count(Label::complex), 1U);
    EXPECT_EQ(project.ledger().own.records.count(Label::bad), 0U);
    note(1, "ends the redo");
    EXPECT_FALSE(project.can_redo());
    EXPECT_EQ(snapshot.find("label")->text(0), "simple");
}

TEST_F(ProjectTest, AnEditThatCannotBeStoredDoesNotShow) {
    open({source("a", 1)});
    project.file().save_as(folder.filePath("p.verdet"));
    QFile::remove(project.file().path());
    EXPECT_THROW(label(0, Label::simple), formats::ProjectError);
    EXPECT_EQ(project.annotation(0).label, Label::none);
    EXPECT_FALSE(project.can_undo());
}

TEST_F(ProjectTest, ImportsAColleaguesProjectOrExport) {
    open({source("twin", 1), source("twin", 2), source("c", 3)});
    label(1, Label::complex);
    label(2, Label::simple);
    note(2, "=1+1");
    project.file().save_as(folder.filePath("Ana.verdet"));
    Table exported = table();
    exported.columns.push_back(formats::text_column("name", {"twin", "twin", "c"}));
    exported.columns.push_back(project.ledger().export_columns().front());
    formats::write_table(path("Ana.csv"), exported);

    const SourceIndex mine(formats::Survey({source("twin", 2), source("c", 30), source("twin", 1)}));
    for (const char* name : {"Ana.verdet", "Ana.csv"}) {
        Placed placed = import_labels(path(name), mine);
        EXPECT_EQ(placed.colleague, "Ana");
        EXPECT_THAT(placed.records.rows(), ElementsAre(0)) << name;
        accept_namesakes(placed);
        EXPECT_EQ(placed.records.annotation(1), (Annotation{Label::simple, "=1+1", {}, {}})) << name;
    }
}

TEST_F(ProjectTest, ComparesWithATypedList) {
    const std::vector sources{source("a", 1), source("b", 2), source("twin", 3), source("twin", 4)};
    open(sources);
    formats::write_file(path("José M.csv"), "Name,Label\nb,C\ntwin,simple\na,Simple\n");
    project.set_colleague(import_labels(path("José M.csv"), project.ledger().index));
    label(0, Label::simple);
    label(1, Label::simple);
    open(sources);

    const Ledger& ledger = project.ledger();
    EXPECT_EQ(ledger.colleagues.at(0).strays.size(), 1U);
    const std::vector<View> views = project_views(ledger);
    EXPECT_THAT(Filter(find_view(views, "disagreements_jose_m")->filter, table()).rows(), ElementsAre(1));

    formats::write_file(path("words.csv"), "Name,Label,Label Kind,Note\na,complex,thick,007\n");
    const Annotation typed = import_labels(path("words.csv"), ledger.index).records.annotation(0);
    EXPECT_EQ(typed.kind, "thick");
    EXPECT_EQ(typed.note, "007");

    formats::write_file(path("bad.csv"), "name,label\na,maybe\n");
    EXPECT_THAT([&] { import_labels(path("bad.csv"), ledger.index); },
                testing::ThrowsMessage<formats::FormatError>(testing::HasSubstr("maybe")));
}

TEST_F(ProjectTest, CountsAgreementAndFillsTheViews) {
    std::vector<Spectrum> sources;
    for (int data = 1; data <= 7; ++data) sources.push_back(source(std::to_string(data), data));
    open(sources);
    using enum Label;
    const std::array labels{simple, simple, complex, complex, unsure};
    for (std::uint32_t row = 0; row < labels.size(); ++row) label(row, labels[row]);
    Table full = table();
    full.columns.push_back(
        formats::text_column("verdict", {"simple", "complex", "complex", "complex", "simple", "simple", "complex"}));
    full.columns.push_back(formats::text_column("flags", std::vector<std::string>(7)));
    full.columns.push_back(formats::number_column("p_complex", {0.1, 0.96, 0.99, 1, 0.2, undefined, 0.97}));

    const Ledger& ledger = project.ledger();
    const Agreement agreement = agreement_with("verdict", full, ledger.own.records.rows(), ledger.vocabulary());
    EXPECT_THAT(agreement.rows(1, 1), ElementsAre(2, 3));
    EXPECT_DOUBLE_EQ(agreement.share(), 0.75);
    EXPECT_DOUBLE_EQ(agreement.kappa(), 0.5);

    const std::vector<View> views = project_views(ledger);
    const auto rows = [&](const char* name) {
        const View& view = *find_view(views, name);
        return RowChoice{.filters = {view.filter}, .order = view.order == Order() ? Order{""} : view.order}.rows(
            full, ledger.vocabulary());
    };
    EXPECT_THAT(rows("unlabelled"), ElementsAre(5, 6));
    EXPECT_THAT(rows("disagreements"), ElementsAre(1));
    EXPECT_THAT(rows("rm_grid"), ElementsAre(0, 1, 5));
    EXPECT_THAT(rows("follow_up"), ElementsAre(2, 3, 4, 6));
    EXPECT_THAT(rows("least_certain"), ElementsAre(4, 0, 1, 6, 2, 3));
}

}  // namespace
}  // namespace verdet
