#pragma once

#include "app/cli/command.h"

// Each is defined in the file of its command's name.
namespace verdet::cli {

void add_classify(Command& program);

void add_export(Command& program);

void add_merge(Command& program);

void add_measure(Command& program);

void add_map(Command& program);

void add_fit(Command& program);

void add_explain(Command& program);

void add_instrument(Command& program);

void add_simulate(Command& program);

void add_train(Command& program);

void add_demix(Command& program);

}  // namespace verdet::cli
