#include "core/analysis/setup.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QDirIterator>
#include <QTemporaryDir>

#include "core/analysis/result_cache.h"
#include "core/formats/output_file.h"
#include "core/formats/project/project_error.h"

namespace verdet {
namespace {

class ProjectSetupTest : public testing::Test {
protected:
    void SetUp() override { qputenv("XDG_CACHE_HOME", folder.filePath("cache").toLocal8Bit()); }
    void TearDown() override { qputenv("XDG_CACHE_HOME", usual_cache); }

    std::filesystem::path write(const char* name, std::string_view bytes) const {
        std::filesystem::path path = formats::to_path(folder.filePath(name));
        std::filesystem::create_directories(path.parent_path());
        formats::write_file(path, bytes);
        return path;
    }

    QTemporaryDir folder;
    QByteArray usual_cache = qgetenv("XDG_CACHE_HOME");
};

TEST_F(ProjectSetupTest, SettingsAndTheModelComeBack) {
    verdet::Setup setup{.method = {ModelChoice(Model::evidence()), ml::Kind::tsk, {.clean_sigma = 5}}, .blind = true};
    setup.thresholds.prior = 0.2;
    setup.join = {formats::JoinOptions::By::position, 2.5};
    StoredSettings stored = stored_settings(setup);
    const verdet::Setup read = setup_of(stored, "p.verdet");
    ASSERT_NE(read.method.model.custom(), nullptr);
    EXPECT_EQ(read.method.classifier, ml::Kind::tsk);
    EXPECT_EQ(read.thresholds, setup.thresholds);
    EXPECT_EQ(stored_settings(read), stored);

    for (const char* key : {"measuring", "thresholds", "model", "join", "blind"}) {
        StoredSettings damaged = stored;
        damaged[key].chop(2);
        EXPECT_THAT([&] { setup_of(damaged, "p.verdet"); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("p.verdet")));
    }
}

TEST_F(ProjectSetupTest, RelinkingOneInputFindsTheOthersAndKeepsTheirColumns) {
    Inputs inputs{{write("old/a.txt", "1"), write("old/more/b.txt", "2").parent_path()}, {}, write("old/cat.csv", "3")};
    inputs.options.columns_by_file[inputs.paths[1] / "b.txt"] = formats::parse_roles("freq,u,q");
    std::vector<formats::ProjectInput> stored = describe(inputs);
    ASSERT_TRUE(QDir(folder.path()).rename("old", "new"));
    EXPECT_EQ(state_of(stored[0]), InputState::missing);

    write("new/cat.csv", "4");
    relink(stored, 0, folder.filePath("new/a.txt"));
    EXPECT_EQ(state_of(stored[0]), InputState::same);
    EXPECT_EQ(state_of(stored[1]), InputState::same);
    EXPECT_EQ(state_of(stored[2]), InputState::changed);
    const Inputs moved = inputs_of(stored, {});
    EXPECT_EQ(moved.catalogue, formats::to_path(folder.filePath("new/cat.csv")));
    EXPECT_EQ(moved.options.columns_by_file.at(moved.paths[1] / "b.txt"), formats::parse_roles("freq,u,q"));
}

TEST_F(ProjectSetupTest, CachedResultsServeOnlyTheSameInputsAndSettings) {
    std::vector<Result> made(ResultCache::min_sources);
    for (std::size_t source = 0; source < made.size(); ++source) made[source].measurement.peak.snr = source;
    const Inputs inputs{{write("survey.h5", "stands for the data")}, {}, {}};
    ResultCache(describe(inputs), {}, made.size()).store(Results(made), {{7, {1}}});

    const auto restored = [&](const Method& method) {
        ClassifyOptions options{.masks = {{8, {1}}}};
        ResultCache(describe(inputs), method, made.size()).restore(options);
        return options.known;
    };
    {
        const auto known = restored({});
        ASSERT_TRUE(known);
        EXPECT_EQ(known(999)->peak.snr, 999);
        EXPECT_EQ(known(7), nullptr);
        EXPECT_EQ(known(8), nullptr);
    }
    EXPECT_FALSE(restored({.settings = {.clean_sigma = 5}}));
    EXPECT_FALSE(restored({.model = ModelChoice::paper()}));

    QFile file(QDirIterator(folder.filePath("cache"), QDir::Files, QDirIterator::Subdirectories).next());
    ASSERT_TRUE(file.open(QIODevice::ReadWrite));
    file.write("damage");
    file.close();
    const auto damaged = restored({});
    EXPECT_EQ(damaged(0), nullptr);
    EXPECT_NE(damaged(999), nullptr);

    ResultCache(describe(inputs), {}, made.size()).store(Results(made), {});
    EXPECT_NE(restored({})(0), nullptr);
    write("survey.h5", "stands for new data");
    EXPECT_FALSE(restored({}));
}

}  // namespace
}  // namespace verdet
