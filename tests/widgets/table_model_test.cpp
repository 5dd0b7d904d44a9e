#include "core/base/ragged.h"
#include "tests/support/scratch.h"
#include "widgets/tables/table_model.h"

#include <QAbstractItemModelTester>

#include <gtest/gtest.h>

namespace wayglass {

TEST(TableModel, SortsAndSearchesWhatIsShown) {
    const Scratch scratch;
    auto listing = std::make_shared<Listing>();
    listing->entry = std::make_shared<Entry>(
        scratch.read("person,time,lat,lon\nann,1725278700,9,1\nbob,1725278700,10,1\ncy,1725278700,2,1\n"));
    listing->table = &listing->entry->records();
    listing->columns = {{"person", "Person"}, {"lat", "Latitude"}};
    listing->rows = indicesBelow(3);
    listing->sortBy(1, Qt::DescendingOrder, {});
    EXPECT_EQ(listing->rows, (std::vector<Row>{1, 0, 2}));

    TableModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setListing(listing);
    const QString shown = model.index(0, 0).data().toString();
    EXPECT_EQ(shown, Disclosure().person("bob"));

    Listing byId = *listing;
    byId.search("bob", {});
    EXPECT_TRUE(byId.rows.empty());
    listing->search(shown.toLower(), {});
    EXPECT_EQ(listing->rows, std::vector<Row>{1});
}

} // namespace wayglass
