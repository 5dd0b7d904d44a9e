#include "app/cli/completion.h"
#include "app/cli/declarations.h"
#include "app/cli/man_page.h"
#include "core/analysis/analysis.h"

#include <gmock/gmock.h>

namespace wayglass {

TEST(Completion, OffersVerbsThenAnalysesThenOptionsThenChoices) {
    EXPECT_EQ(completions({""}), verbNames());
    EXPECT_EQ(completions({"fig"}), QStringList{"figure"});
    EXPECT_EQ(completions({"analyze", "a.wayglass", "rou"}), QStringList{"routes"});
    EXPECT_EQ(completions({"import", "a.wayglass", "--time"}), QStringList{"--timezone"});
    EXPECT_THAT(completions({"analyze", "a.wayglass", "ties", "--name", "routes", "--"}),
                testing::IsSupersetOf({"--roster", "--person", "--help"}));
    EXPECT_THAT(completions({"analyze", "a.wayglass", "ties", "--method", ""}), testing::Contains("lcss"));
}

TEST(Completion, LeavesFilesToTheShell) {
    EXPECT_THAT(completions({"analyze", ""}), testing::IsEmpty());
    EXPECT_THAT(completions({"figure", "a.wayglass", "routes/map", "--out", ""}), testing::IsEmpty());
    EXPECT_THAT(completions({"a.wayglass", "--"}), testing::IsEmpty());
}

TEST(ManPage, HasEveryVerbAnalysisAndOption) {
    const QString page = manPage().replace("\\-", "-").replace("\\(dq", "\"").remove("\\&");
    std::vector<Declaration> declarations;
    for (const QString& verb : verbNames()) {
        declarations.push_back(declarationOf(verb));
        EXPECT_TRUE(page.contains(".SS wayglass " + verb)) << verb.toStdString();
    }
    for (const Analysis& analysis : allAnalyses()) {
        declarations.push_back(declarationOf("analyze", {analysis.id}));
        EXPECT_TRUE(page.contains(".SS wayglass analyze PROJECT " + analysis.id)) << analysis.id.toStdString();
    }
    for (const Declaration& declaration : declarations)
        for (const QCommandLineOption& option : declaration.options)
            EXPECT_TRUE(page.contains(".B --" + option.names().constFirst()) && page.contains(option.description()))
                << option.description().toStdString();
}

} // namespace wayglass
