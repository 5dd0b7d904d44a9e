#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

QString readNewPassphrase() {
    QString passphrase = qEnvironmentVariable("WAYGLASS_NEW_PASSPHRASE");
    if (!passphrase.isEmpty())
        return passphrase;
    passphrase = askPassphrase(Tr::tr("New passphrase"));
    if (passphrase.isEmpty())
        throw UsageError(
            Tr::tr("Give the new passphrase at a terminal or in WAYGLASS_NEW_PASSPHRASE, or use --remove."));
    if (askPassphrase(Tr::tr("Once more")) != passphrase)
        throw UsageError(Tr::tr("The two passphrases differ."));
    return passphrase;
}

} // namespace

void runPassphrase(Call& call) {
    call.explain(Tr::tr(
        "The new passphrase is asked for, or read from WAYGLASS_NEW_PASSPHRASE. If it is lost, so is the project."));
    call.declare("remove", {}, Tr::tr("Leave the project without a passphrase."));
    call.parse(1);
    const auto project = call.openProject();
    project->changePassphrase(call.has("remove") ? QString() : readNewPassphrase());
    printJson({{"encrypted", project->isEncrypted()}});
}

} // namespace wayglass
