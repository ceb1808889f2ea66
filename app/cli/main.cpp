#include <iostream>

#include "core/common/version.h"

int main() { std::cout << "verdet-cli " << verdet::version() << '\n'; }
