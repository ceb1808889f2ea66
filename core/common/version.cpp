#include "core/common/version.h"

namespace verdet {

const char* version() { return VERDET_VERSION; }

}  // namespace verdet
