#include "core/formats/project/project_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <QTemporaryDir>

#include <csignal>

#include "core/common/random.h"
#include "core/formats/project/database.h"
#include "core/formats/project/kept_fit.h"
#include "core/formats/project/project_error.h"
#include "core/formats/project/unnamed_projects.h"
#include "tests/support/paths.h"

namespace verdet::formats {
namespace {

using Cause = ProjectError::Cause;

std::optional<Cause> cause_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const ProjectError& error) {
        return error.cause();
    }
    return std::nullopt;
}

class ProjectFileTest : public testing::Test {
protected:
    static Record record(const std::string& name, const std::string& note = {}) {
        return {0, {name, 0xFEDCBA9876543210U, 10.5, -20.25, 7, false}, {Label::complex, note, {1, 5}, {"best"}}};
    }

    static QByteArray bytes_of(const QString& file_path) {
        QFile file(file_path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void put(const QString& file_path, const QByteArray& bytes) {
        QFile file(file_path);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static std::unique_ptr<ProjectFile> create(const QString& file_path) {
        auto project = ProjectFile::in_memory();
        project->save_as(file_path);
        return project;
    }

    std::unique_ptr<ProjectFile> with_records(int count) const {
        auto project = create(path);
        std::vector<Record> records;
        records.reserve(count);
        for (int index = 0; index < count; ++index) records.push_back(record("J" + std::to_string(index)));
        project->store(records);
        return project;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("survey.verdet");
};

TEST_F(ProjectFileTest, FormatOneIsReadAsItIsAndUpgradedToBeWritten) {
    const QByteArray released =
        bytes_of(QString::fromStdString(test::source_path("tests/fixtures/project_1/field.verdet")));
    put(path, released);
    const ProjectContents before = read_project(path);
    ASSERT_FALSE(before.records.empty());
    std::vector<Record> records = before.records;
    records[0].annotation.fit =
        std::make_shared<KeptFit>(KeptFit{.model = "thin+slab", .components = {{"slab", -3.5, 0.25}}});
    records[0].annotation.kind = "thick";
    ProjectFile::copy_of(path)->store(records);
    EXPECT_EQ(bytes_of(path), released);

    ProjectFile(path).store(records);
    EXPECT_EQ(Database(path).integer("PRAGMA user_version"), project_format_version);
    ProjectContents after = ProjectFile(path).contents();
    const auto fit = std::exchange(after.records.at(0).annotation.fit, nullptr);
    EXPECT_EQ(std::exchange(after.records.at(0).annotation.kind, ""), "thick");
    EXPECT_EQ(fit->model, "thin+slab");
    EXPECT_EQ(fit->components.at(0).depth_error_rad_m2, 0.25);
    EXPECT_TRUE(std::isnan(fit->log_evidence));
    EXPECT_TRUE(std::ranges::equal(after.records, before.records, {}, &Record::annotation, &Record::annotation));
    EXPECT_EQ(after.settings, before.settings);
    EXPECT_EQ(after.subsets, before.subsets);

    Database(path).execute("UPDATE records SET fit = '{}'");
    EXPECT_EQ(cause_of([&] { read_project(path); }), Cause::damaged);
}

TEST_F(ProjectFileTest, KeepsEverythingAndTreatsTextAsText) {
    const std::string note = "'); DROP TABLE records; -- φ\n=1+1";
    const auto project = create(path);
    std::array records{record("a", note)};
    project->store(records);
    records[0].annotation.label = Label::bad;
    project->store(records);
    const ProjectInput input{ProjectInput::Role::catalogue, "/data/cat.fits", "{}", {"content", "time"}};
    project->set_inputs({input});
    project->set_settings({{"model", QByteArray("a\0b", 3)}, {"classifier", {}}});
    project->set_subsets({{"bright", "snr > 8"}});
    project->set_opinions({"Ana", {record("old")}});
    project->set_opinions({"Ana", {record("b"), record("c")}});

    const ProjectContents read = read_project(path);
    ASSERT_EQ(read.records.size(), 1U);
    EXPECT_EQ(read.records[0].annotation, records[0].annotation);
    EXPECT_EQ(read.records[0].source.digest, records[0].source.digest);
    EXPECT_EQ(read.records[0].source.dec_deg, -20.25);
    EXPECT_FALSE(read.records[0].source.unique_name);
    EXPECT_THAT(read.inputs, testing::ElementsAre(input));
    EXPECT_EQ(read.settings.at("model").size(), 3);
    EXPECT_THAT(read.subsets, testing::ElementsAre(Subset{"bright", "snr > 8"}));
    ASSERT_EQ(read.opinions.size(), 1U);
    EXPECT_EQ(read.opinions[0].records.size(), 2U);
}

TEST_F(ProjectFileTest, FindsInputsThatMovedWithIt) {
    const QDir top(folder.path());
    top.mkpath("old/data");
    put(top.filePath("old/data/a.txt"), "1");
    auto project = ProjectFile::in_memory();
    project->set_inputs({{.path = top.filePath("old/data/a.txt")}});
    project->save_as(top.filePath("old/p.verdet"));
    project.reset();
    ASSERT_TRUE(QDir(top).rename("old", "new"));
    EXPECT_EQ(read_project(top.filePath("new/p.verdet")).inputs.at(0).path, top.filePath("new/data/a.txt"));
}

TEST_F(ProjectFileTest, HasOneWriter) {
    auto first = with_records(1);
    const QString link = folder.filePath("link.verdet");
    ASSERT_TRUE(QFile::link(path, link));
    EXPECT_EQ(cause_of([&] { ProjectFile second(path); }), Cause::in_use);
    EXPECT_EQ(cause_of([&] { ProjectFile second(link); }), Cause::in_use);
    EXPECT_EQ(cause_of([&] { ProjectFile::in_memory()->save_as(path); }), Cause::in_use);

    const auto copy = ProjectFile::copy_of(path);
    std::array records{record("only in the copy")};
    copy->store(records);
    EXPECT_EQ(copy->contents().records.size(), 2U);
    first.reset();
    EXPECT_EQ(ProjectFile(path).contents().records.size(), 1U);
}

TEST_F(ProjectFileTest, RefusesANewerFormatByName) {
    with_records(1);
    Database(path).execute("PRAGMA user_version = 99");
    EXPECT_THAT([&] { read_project(path); },
                testing::ThrowsMessage<ProjectError>(
                    testing::AllOf(testing::HasSubstr("survey.verdet"), testing::HasSubstr("format 99"))));
}

TEST_F(ProjectFileTest, RefusesOtherFilesAndLeavesThemAlone) {
    EXPECT_EQ(cause_of([&] { ProjectFile project(path); }), Cause::missing);
    for (const QByteArray& bytes : {QByteArray(), QByteArray(5000, 'x')}) {
        put(path, bytes);
        EXPECT_EQ(cause_of([&] { ProjectFile project(path); }), Cause::not_a_project);
        EXPECT_EQ(bytes_of(path), bytes);
    }
}

TEST_F(ProjectFileTest, NoticesEveryTruncation) {
    with_records(200);
    const QByteArray whole = bytes_of(path);
    for (qsizetype size = 1; size < whole.size(); size += size < 4096 ? 585 : 1024) {
        put(path, whole.first(size));
        EXPECT_TRUE(cause_of([&] { read_project(path); })) << size;
    }
}

TEST_F(ProjectFileTest, SurvivesCorruption) {
    with_records(200);
    const QByteArray whole = bytes_of(path);
    Random random(5);
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
        QByteArray bytes = whole;
        for (int flip = 0; flip < 8; ++flip) bytes[random.below(bytes.size())] = static_cast<char>(random.below(256));
        put(path, bytes);
        if (cause_of([&] { read_project(path); })) ++refused;
    }
    EXPECT_GT(refused, 50);
}

TEST_F(ProjectFileTest, RunsNoViewThatPosesAsATable) {
    with_records(1);
    Database(path).execute(
        "DROP TABLE settings; CREATE VIEW settings AS WITH RECURSIVE n(key, value) AS "
        "(SELECT 1, 1 UNION ALL SELECT key + 1, 1 FROM n) SELECT * FROM n");
    EXPECT_EQ(cause_of([&] { read_project(path); }), Cause::damaged);
}

TEST_F(ProjectFileTest, LosesNothingOnAFullDisk) {
    const auto project = with_records(50);
    const QString other = folder.filePath("other.verdet");
    put(other, "old");
    std::array records{record("large", std::string(100'000, 'x'))};

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const auto limited = [&](rlim_t bytes, const std::function<void()>& work) {
        const rlimit limit{bytes, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
        const std::optional<Cause> cause = cause_of(work);
        setrlimit(RLIMIT_FSIZE, &usual);
        return cause;
    };
    EXPECT_EQ(limited(QFileInfo(path).size(), [&] { project->store(records); }), Cause::disk_full);
    EXPECT_TRUE(limited(1000, [&] { project->save_as(other); }));
    std::signal(SIGXFSZ, handler);

    EXPECT_EQ(records[0].id, 0);
    EXPECT_EQ(bytes_of(other), "old");
    EXPECT_EQ(read_project(path).records.size(), 50U);
    project->store(records);
    EXPECT_EQ(read_project(path).records.size(), 51U);
}

TEST_F(ProjectFileTest, CanBeCopiedOutOfAReadOnlyFolder) {
    with_records(3);
    const QTemporaryDir elsewhere;
    QFile::setPermissions(elsewhere.path(), QFile::Permissions(0x7777));
    QFile::setPermissions(path, QFile::Permissions(0x6666));
    QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
    // Permissions do not bind root.
    const uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) GTEST_SKIP() << "root cannot become another user here";
    const std::optional<Cause> cause = cause_of([&] { ProjectFile project(path); });
    const std::optional<Cause> copying =
        cause_of([&] { ProjectFile::copy_of(path)->save_as(elsewhere.filePath("c.verdet")); });
    ASSERT_EQ(seteuid(user), 0);
    QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));

    EXPECT_EQ(cause, Cause::read_only);
    EXPECT_EQ(copying, std::nullopt);
    EXPECT_EQ(read_project(elsewhere.filePath("c.verdet")).records.size(), 3U);
}

TEST_F(ProjectFileTest, CanBeSavedAfterItsFileIsDeleted) {
    const auto project = with_records(3);
    QFile::remove(path);
    std::array records{record("late")};
    EXPECT_EQ(cause_of([&] { project->store(records); }), Cause::read_only);
    project->save_as(path);
    project->store(records);
    EXPECT_EQ(read_project(path).records.size(), 4U);
}

TEST_F(ProjectFileTest, OffersOnlyUnnamedWorkThatNoWindowHolds) {
    const QByteArray usual = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
    const QString empty = create(new_unnamed_path())->path();
    path = new_unnamed_path();
    auto project = with_records(2);
    EXPECT_TRUE(is_unnamed_path(project->path()));
    EXPECT_THAT(recoverable_work(), testing::IsEmpty());
    EXPECT_FALSE(QFile::exists(empty));
    project.reset();
    EXPECT_THAT(recoverable_work(), testing::ElementsAre(testing::Field(&UnnamedWork::sources, 2)));
    qputenv("XDG_DATA_HOME", usual);
}

TEST_F(ProjectFileTest, FingerprintsFollowContentAndIgnoreProjects) {
    put(folder.filePath("a.txt"), "1 2 3");
    const Fingerprint before = fingerprint_of(folder.path());
    const auto project = with_records(1);
    EXPECT_EQ(fingerprint_of(folder.path()), before);

    const QByteArray content = fingerprint_of(folder.filePath("a.txt")).content;
    QFile::rename(folder.filePath("a.txt"), folder.filePath("b.txt"));
    EXPECT_EQ(fingerprint_of(folder.filePath("b.txt")).content, content);
    put(folder.filePath("b.txt"), "1 2 4");
    EXPECT_NE(fingerprint_of(folder.filePath("b.txt")).content, content);
}

}  // namespace
}  // namespace verdet::formats
