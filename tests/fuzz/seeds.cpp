#include <QTemporaryDir>
#include <QtEndian>
#include <cmath>

#include "core/formats/input_file.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/ecsv.h"
#include "tests/fuzz/targets.h"

namespace verdet::fuzz {
namespace {

constexpr std::size_t seed_channels = 9;

/// Two epochs of one source, a row a channel.
Table channel_table() {
    Table table{2 * seed_channels};
    const auto add = [&](const char* name, const char* unit, double (*cell)(double channel, double epoch)) {
        table.columns.push_back({name, unit, "", Column::Type::real32, [cell](std::size_t row) {
                                     return cell(row % seed_channels, row < seed_channels ? 0 : 1);
                                 }});
    };
    table.columns.push_back(formats::text_column("name", std::vector<std::string>(table.rows, "A")));
    add("mjd", "d", [](double, double epoch) { return 60000 + epoch; });
    add("freq", "MHz", [](double k, double) { return 900 + 10 * k; });
    add("I", "mJy", [](double k, double) { return 99 - k; });
    add("Q", "%", [](double k, double) { return std::round(90 * std::cos(k)) / 8; });
    add("U", "%", [](double k, double) { return std::round(90 * std::sin(k)) / 8; });
    return table;
}

std::string written_as(const char* name) {
    const QTemporaryDir folder;
    const std::filesystem::path path = formats::to_path(folder.filePath(name));
    formats::write_table(path, channel_table());
    return formats::InputFile(path).read_all();
}

/// `pattern` for each channel, with %1 for its number.
std::string repeated(const char* pattern) {
    std::string text;
    for (std::size_t k = 0; k < seed_channels; ++k) text += QString(pattern).arg(k).toStdString();
    return text;
}

template <class T>
std::string big_endian(std::initializer_list<T> values) {
    std::string bytes(values.size() * sizeof(T), '\0');
    qToBigEndian<T>(values.begin(), std::ssize(values), bytes.data());
    return bytes;
}

std::string fits_unit(std::initializer_list<const char*> cards, std::string data = {}) {
    const auto fill = [](std::string& bytes, std::size_t step, char filler) {
        bytes.append((step - bytes.size() % step) % step, filler);
    };
    std::string header;
    for (const QString card : cards) {
        const QString value = card.section(u'=', 1);
        header += (card.section(u'=', 0, 0).leftJustified(8) + "= " +
                   (value.startsWith(u'\'') ? value : value.rightJustified(20)))
                      .toStdString();
        fill(header, 80, ' ');
    }
    fill(header += "END", 2880, ' ');
    fill(data, 2880, '\0');
    return header + data;
}

}  // namespace

std::vector<std::string> text_seeds() {
    const std::string rule = std::string(20, '-') + '\n';
    return {written_as("a.csv"),
            written_as("a.tsv"),
            "# Date: 2023-02-25T12:00\n" + repeated("9%1e7 1.%1 0.2%1 -0.%1 0.01 0.01 0.01\n") + "# Date: 60001\n" +
                repeated("9%1e7 -999 -999 -999 0.01 0.01 0.01\n"),
            "sep=;\nλ² (m²);I;p;χ;err;err\n" + repeated("0,0%1;2;0,1%1;1%1;0,01;1\n"),
            "name,RA (B1950),Dec,freq,I,q,u,scan\n-,h,deg,GHz,\xB5Jy,-,-,-\n" +
                repeated("#2,17:24:50,-16d10m,1.%1,2,0.%1,.1,\"a\"\n"),
            "# 1 freq\n# 2 Stokes Q (10-3Jy)\n# 3 U\n" + repeated("1,08%1 1D-2 −%1\r\n"),
            "Byte-by-byte Description of file: t\n" + rule +
                " 1- 3 F3.1 GHz Freq f\n 4- 6 I3 mJy Q ?=-9\n 7-9 I3 mJy U\n" + rule + repeated("1.%1 -%1 1%1\n"),
            "A 17 27 42.9 -16 12 27\nB 01 02 03 +04 05 06\n"};
}

std::vector<std::string> ecsv_seeds() {
    std::string header = "# %ECSV 1.0\n# ---\n# delimiter: ','\n# meta: !!omap [{DATE-OBS: '2023-02-25'}]\n";
    for (const std::string& line : formats::astropy_header_lines(channel_table().columns)) header += "# " + line + '\n';
    return {header + written_as("a.csv"),
            "# %ECSV 1.0\n# ---\n# datatype:\n# - {name: id, datatype: int64}\n# - {name: ok, datatype: bool}\n"
            "# - {name: freq, datatype: string}\n# - {name: q, datatype: string}\n# - {name: u, datatype: string}\n"
            "id ok freq q u\n1 True [9e8,8e8] [1,null] [2,3]\n2 False [7e8] [4] [5]\n"};
}

std::vector<std::string> votable_seeds() {
    const std::string fields =
        R"(<?xml version="1.0"?><VOTABLE><RESOURCE><COOSYS system="eq_FK4"/><TABLE><PARAM name="mjd" value="60000"/>)"
        R"(<FIELD name="name" datatype="char" arraysize="2"/><FIELD name="n" datatype="short"><VALUES null="-1"/></FIELD>)"
        R"(<FIELD name="freq" datatype="double" arraysize="*" unit="Hz"/><FIELD name="Q" datatype="float" arraysize="2"/>)"
        R"(<FIELD name="U" datatype="float" arraysize="2"/><FIELD name="ok" datatype="boolean"/><DATA>)";
    const std::string end = "</DATA></TABLE></RESOURCE></VOTABLE>";
    const std::string row = "AB" + big_endian<qint16>({2}) + big_endian<qint32>({2}) + big_endian({9e8, 8e8}) +
                            big_endian({1.F, 2.F, 3.F, 4.F}) + 'T';
    const auto stream = [&](const std::string& tag, const std::string& bytes) {
        return fields + '<' + tag + R"(><STREAM encoding="base64">)" +
               QByteArray::fromStdString(bytes).toBase64().toStdString() + "</STREAM></" + tag + '>' + end;
    };
    return {written_as("a.xml"), stream("BINARY", row + row), stream("BINARY2", '\0' + row),
            fields +
                "<TABLEDATA><TR><TD>AB</TD><TD>2</TD><TD>9e8 8e8</TD><TD>1 2</TD><TD>3 "
                "NaN</TD><TD>T</TD></TR></TABLEDATA>" +
                end};
}

std::vector<std::string> fits_seeds() {
    const std::string primary = fits_unit({"SIMPLE=T", "BITPIX=8", "NAXIS=0", "EXTEND=T", "DATE-OBS='2023-02-25'"});
    const std::string row =
        "AB" + big_endian<qint32>({2, 0}) + big_endian<qint64>({2, 16}) + big_endian<qint16>({3, -1});
    return {
        written_as("a.fits"),
        primary + fits_unit({"XTENSION='BINTABLE'", "BITPIX=8", "NAXIS=2", "NAXIS1=30", "NAXIS2=2", "PCOUNT=24",
                             "GCOUNT=1", "TFIELDS=4", "TTYPE1='name'", "TFORM1='2A'", "TTYPE2='freq'", "TFORM2='PD(2)'",
                             "TTYPE3='Q'", "TFORM3='QE(2)'", "TTYPE4='U'", "TFORM4='2I'", "TSCAL4=0.5", "TNULL4=-1"},
                            row + row + big_endian({9e8, 8e8}) + big_endian({1.F, 2.F})),
        primary + fits_unit({"XTENSION='TABLE'", "BITPIX=8", "NAXIS=2", "NAXIS1=9", "NAXIS2=2", "PCOUNT=0", "GCOUNT=1",
                             "TFIELDS=3", "TTYPE1='freq'", "TFORM1='F3.1'", "TBCOL1=1", "TTYPE2='Q'", "TFORM2='I3'",
                             "TBCOL2=4", "TTYPE3='U'", "TFORM3='A3'", "TBCOL3=7"},
                            "1.0  1  21.1  3  4")};
}

std::vector<std::string> sky_model_seeds() {
    return {
        "FORMAT = Name, Type, Patch, Ra, Dec, I, ReferenceFrequency='7.4e7', SpectralIndex='[]', MajorAxis\n"
        ", , CasA, 23:23:24.0, +58.48.54.0\n" +
            repeated("s%1, GAUSSIAN, CasA, 23:23:2%1.5, 58.48.5%1, 1%1, , [-0.7, 0.1], 30\n"),
        "# (Name, Type, Ra, Dec, I) = format\nCygA, POINT, 299.868deg, 0.711rad, 10690\n"};
}

std::vector<std::string> filter_seeds() {
    return {"snr > 8 && !(`RM (obs)` <= -1e1) or not defined(snr)", R"(verdict == "complex" | has(flags, low_snr))",
            "max(snr, 7) ** 2 - abs(log10(snr)) / 3 != 1", R"(contains(name, 'c28') and matches(name, "3?2*"))",
            "sky_distance(snr, 0, 10, 20) < 0.2"};
}

}  // namespace verdet::fuzz
