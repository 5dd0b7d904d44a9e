#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/io/data_facts.h"
#include "core/privacy/erasure.h"

#include <QJsonArray>

namespace wayglass {

void runErase(Call& call) {
    call.explain(Tr::tr("Results that included the person are removed, and later imports leave the person out."));
    call.declare("person", "ID", Tr::tr("An id or a pseudonym."));
    call.parse(1);
    const QString person = call.required("person");
    const Erasure erasure = erasePerson(*call.openProject(), person, describeDataSet, call.progress());
    printJson({{"rows_removed", erasure.rowsRemoved},
               {"results_removed", QJsonArray::fromStringList(erasure.resultsRemoved)}});
}

} // namespace wayglass
