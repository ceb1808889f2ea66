#include <sys/resource.h>

#include <bit>
#include <csignal>
#include <random>
#include <sstream>

#include "core/common/parallel.h"
#include "core/formats/hdf5/spectra_writer.h"
#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "tests/core/formats/files.h"

namespace verdet::formats {
namespace {

using testing::HasSubstr;
using Type = Column::Type;

const std::vector<std::string> table_files = {"out.csv", "out.tsv", "out.fits", "out.xml", "out.h5"};

Table small_table() {
    Table table{
        3,
        {text_column("name", {"J0001+02", "a, \"b\" <c> & d", "=1+1"}), number_column("ra", {0.1, 1.0 / 3, 359.5}),
         number_column("dec", {-1, 0, 1}), number_column("rm", {0.1F, undefined, -1e-20F}, Type::real32),
         number_column("Nchan", {288, undefined, 100000}, Type::integer)}};
    table.columns[1].unit = "deg";
    table.columns[3].unit = "rad.m-2";
    table.columns[3].description = "The peak's depth φ, " + std::string(90, 'x') + " & 100%.";
    return table;
}

/// Any bits as numbers, and text made of what each format finds hard.
Table awkward_table(std::size_t rows) {
    const std::vector<std::string> pieces = {"a",  ",",  ";",    "\"", "'", "=",   "-", "@",   "#",
                                             " x", "\n", "\r\n", "\t", "é", "<&>", "1", "nan", "[1]"};
    std::mt19937_64 random(rows);
    std::vector<std::string> texts(rows);
    std::vector<double> wide(rows);
    std::vector<double> narrow(rows);
    std::vector<double> whole(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t k = random() % 4; k > 0; --k) texts[row] += pieces[random() % pieces.size()];
        wide[row] = row % 50 == 7 ? -INFINITY : std::bit_cast<double>(random());
        narrow[row] = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
        whole[row] = row % 9 == 0 ? double{undefined} : static_cast<double>(static_cast<std::int64_t>(random()) >> 12);
    }
    return {rows,
            {text_column("note", texts), number_column("wide", wide), number_column("narrow", narrow, Type::real32),
             number_column("whole", whole, Type::integer)}};
}

std::string csv_of(const Table& table, const WriteOptions& options = {}) {
    std::ostringstream out;
    write_csv(out, table, options);
    return out.str();
}

using Tables = WithFiles;

TEST_F(Tables, CsvIsPlainAndKeepsFormulasText) {
    const std::vector<std::uint32_t> rows = {2, 1};
    EXPECT_EQ(csv_of(small_table(), {.rows = rows}),
              "name,ra,dec,rm,Nchan\n'=1+1,359.5,1,-1e-20,100000\n\"a, \"\"b\"\" <c> & d\",0.3333333333333333,0,,\n");
}

TEST_F(Tables, EveryFormatGivesBackEveryCell) {
    for (const std::size_t rows : {0, 1, 2, 3, 5, 2500}) {
        const Table table = awkward_table(rows);
        for (const std::string& name : table_files) {
            write_table(path(name), table);
            EXPECT_TRUE(csv_of(read_table(path(name), std::vector<std::string>{"note"}).table) == csv_of(table))
                << name << " " << rows;
        }
    }
}

TEST_F(Tables, BinaryAndXmlKeepTypesUnitsAndProvenance) {
    const Provenance provenance = {
        {"version", "1.0"}, {"settings", R"({"a": "it's é", "b=": ")" + std::string(200, '&') + "\"}"}, {"empty", ""}};
    const Table table = small_table();
    for (const std::string& name : std::span(table_files).subspan(2)) {
        write_table(path(name), table, {.provenance = provenance});
        const TableFile file = read_table(path(name));
        EXPECT_EQ(file.provenance, provenance) << name;
        const auto description = [](const Column& column) {
            return std::tuple(column.name, column.unit, column.description, column.type);
        };
        for (std::size_t k = 0; k < table.columns.size(); ++k)
            EXPECT_EQ(description(file.table.columns.at(k)), description(table.columns[k])) << name;
    }
}

TEST_F(Tables, BytesDoNotDependOnTheThreadCount) {
    const Table table = awkward_table(9000);
    for (const std::string& name : table_files) {
        set_thread_limit(1);
        write_table(path(name), table);
        const std::string alone = bytes_of(path(name));
        set_thread_limit(0);
        write_table(path(name), table);
        EXPECT_TRUE(bytes_of(path(name)) == alone) << name;
    }
}

TEST_F(Tables, AstropyH5pyAndStiltsOpenTheOutputs) {
    for (const std::string& name : table_files)
        write_table(path(name), small_table(), {.provenance = {{"model", "evidence"}}});
    for (const char* name : {"accents.fits", "accents.xml"})
        write_table(path(name), {3, {text_column("name", {"Ñandú 星", "next", "last"})}});
    Hdf5SpectraWriter writer(path("spectra.h5"), *reference_spectrum(0).band, 2);
    for (const std::size_t source : {0, 1}) writer.append(std::vector{reference_spectrum(source)});
    writer.commit({2, {number_column("is_complex", {0, 1}, Type::integer)}});
    expect_same_channels(spectra_in(path("spectra.h5")).at(1), reference_spectrum(1));
    run_python("check_outputs.py", path(""));
}

TEST_F(Tables, ANewerFormatIsRefusedByName) {
    for (const auto& [name, before_version] :
         {std::pair("out.fits", "VERDETFV="), {"out.xml", "verdet_format_version"}}) {
        write_table(path(name), small_table());
        std::string bytes = bytes_of(path(name));
        bytes[bytes.find('1', bytes.find(before_version))] = '7';
        const auto file = put(name, bytes);
        EXPECT_THAT(error_of([&] { read_table(file); }).what(), HasSubstr("format version 7"));
    }
}

TEST_F(Tables, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const Table table = awkward_table(2000);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const std::string& name : table_files) {
        const auto file = put(name, "old");
        for (const rlim_t room : {10, 3000, 20000}) {
            const rlimit full_disk{room, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full_disk);
            const FormatError error = error_of([&] { write_table(file, table); });
            setrlimit(RLIMIT_FSIZE, &usual);
            EXPECT_THAT(error.what(), HasSubstr(name + ": The file cannot be written (File too large)"));
        }
        std::stop_source stop;
        stop.request_stop();
        EXPECT_THROW(write_table(file, table, {}, {stop.get_token()}), Cancelled);
        EXPECT_EQ(bytes_of(file), "old");
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path("")), {}), table_files.size());
    EXPECT_THAT(error_of([&] { write_table(path("no/a.csv"), table); }).what(), HasSubstr("Make its folder"));
    EXPECT_THAT(error_of([&] { write_table(path("a.doc"), table); }).what(), HasSubstr(".csv"));
}

TEST_F(Tables, AReadOnlyFolderIsRefused) {
    const auto file = put("locked/a.csv", "old");
    permissions(path(""), std::filesystem::perms(0755));
    permissions(file.parent_path(), std::filesystem::perms::owner_write, std::filesystem::perm_options::remove);
    // Permissions do not bind root.
    const uid_t user = ::geteuid();
    if (user == 0 && ::seteuid(65534) != 0) GTEST_SKIP() << "root cannot become another user here";
    EXPECT_THAT(error_of([&] { write_table(file, small_table()); }).what(), HasSubstr("Permission denied"));
    ASSERT_EQ(::seteuid(user), 0);
    permissions(file.parent_path(), std::filesystem::perms::owner_all);
    EXPECT_EQ(bytes_of(file), "old");
}

TEST_F(Tables, ReplacingKeepsLinksAndPermissions) {
    const auto file = put("a.csv", "old");
    permissions(file, std::filesystem::perms(0600));
    create_symlink(file, path("link.csv"));
    write_file(path("link.csv"), "new");
    EXPECT_EQ(bytes_of(file), "new");
    EXPECT_EQ(status(file).permissions(), std::filesystem::perms(0600));
}

TEST_F(Tables, ConcatenationTakesTheUnionOfColumns) {
    const std::vector<Table> tables = {{1, {number_column("a", {1}, Type::integer), number_column("b", {undefined})}},
                                       {2, {text_column("b", {"x", "y"}), number_column("c", {2.5, 3})}}};
    EXPECT_EQ(csv_of(select_rows(concatenate(tables), {2, no_row, 0})), "a,b,c\n,y,3\n\"\",,\n1,,\n");
}

TEST_F(Tables, XmlReachesNoOtherFileAndHasLimits) {
    const std::string secret = put("secret.txt", "hidden").string();
    const auto table_with = [](const std::string& data) {
        return R"(<VOTABLE><RESOURCE><TABLE><FIELD name="a" datatype="char" arraysize="*"/><DATA>)" + data +
               "</DATA></TABLE></RESOURCE></VOTABLE>";
    };
    std::string nested = "<VOTABLE>";
    for (int k = 0; k < 1000; ++k) nested += "<RESOURCE>";
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"<!DOCTYPE VOTABLE [<!ENTITY e SYSTEM \"" + secret + "\">]>" +
             table_with("<TABLEDATA><TR><TD>&e;</TD></TR></TABLEDATA>"),
         "entities"},
        {table_with("<BINARY2><STREAM href=\"" + secret + "\"/></BINARY2>"), "another file"},
        {table_with("<BINARY2><STREAM encoding=\"base64\">AP////8=</STREAM></BINARY2>"),
         "row 1: The file is cut short"},
        {table_with("<TABLEDATA><TR><TD/><TD/></TR></TABLEDATA>"), "one cell for each field"},
        {nested, "limit of 64 levels"},
        {"# %ECSV 1.0\n# ---\n# a: " + std::string(1000, '[') + "\n", "limit of 64 levels"}};
    for (const auto& [text, cause] : faults) {
        const auto file = put("a.xml", text);
        EXPECT_THAT(error_of([&] { read_table(file); }).what(), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace verdet::formats
