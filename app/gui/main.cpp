#include "app/gui/program.h"

int main(int argc, char** argv) { return verdet::gui::run_program(argc, argv); }
