#include <QLocale>
#include <QTranslator>

#include <clocale>

#include "app/cli/commands.h"
#include "app/cli/console.h"

int main(int argc, char** argv) {
    using namespace verdet::cli;
    watch_signals();

    int qt_argc = 1;  // Qt would act on options of its own.
    const QCoreApplication application(qt_argc, argv);
    // Qt adopts the user's locale, in which C libraries would write decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    QTranslator translator;
    if (translator.load(QLocale(), "verdet", "_", ":/i18n")) QCoreApplication::installTranslator(&translator);

    const Exit status = Command::run_program(argc, argv, [](Command& program) {
        add_classify(program);
        add_merge(program);
        add_export(program);
        add_measure(program);
        add_fit(program);
        add_explain(program);
        add_simulate(program);
        add_train(program);
        add_demix(program);
    });
    resend_signal();
    return static_cast<int>(status);
}
