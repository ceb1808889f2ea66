#pragma once

namespace verdet {

const char* version();

}  // namespace verdet
