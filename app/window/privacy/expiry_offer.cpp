#include "app/window/privacy/expiry_offer.h"

#include "core/base/tr.h"
#include "core/tasks/expiry_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

namespace wayglass {

void offerToDestroyExpired(Workspace& workspace, QWidget* parent) {
    const Expired expired = Expired::among(workspace.entries());
    if (expired.isEmpty() || workspace.library()->project().isReadOnly())
        return;
    const auto run = [expired](Project& project, const Progress& progress) {
        const AffectedResults affected = destroyExpired(project, expired, progress);
        return Tr::tr("Records destroyed: %1.").arg(countText(expired.rows)) + ' ' + affected.describe();
    };
    const QString question =
        Tr::tr("Destroy them for good, and run the results again? This cannot be undone. Until then, "
               "a longer retention period brings them back.");
    confirm(parent, Tr::tr("Destroy"), expired.describe() + "\n\n" + question,
            [&workspace, run, path = workspace.library()->project().path()] {
                if (workspace.library()->project().path() == path)
                    workspace.perform({Tr::tr("Destroying expired records"), run});
            });
}

} // namespace wayglass
