#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "translations/language.h"

int main(int argc, char** argv) {
    using namespace verdet::cli;
    watch_signals();

    int qt_argc = 1;  // Qt would act on options of its own.
    const QCoreApplication application(qt_argc, argv);
    QCoreApplication::setApplicationName("verdet-cli");
    verdet::translations::use_language();

    const Exit status = Command::run_program({argv + 1, argv + argc}, [](Command& program) {
        program.describe(verdet::Text::tr("Tells which polarised radio sources are Faraday complex, and why."));
        add_classify(program);
        add_merge(program);
        add_export(program);
        add_measure(program);
        add_map(program);
        add_fit(program);
        add_explain(program);
        add_instrument(program);
        add_simulate(program);
        add_train(program);
        add_demix(program);
    });
    resend_signal();
    return static_cast<int>(status);
}
