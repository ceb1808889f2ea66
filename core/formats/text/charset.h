#pragma once

#include <string>

namespace verdet::formats {

/// Text that starts with a byte-order mark as UTF-8 without it. Other bytes stay as they are.
std::string without_byte_order_mark(std::string bytes);

/// Text in any encoding as UTF-8.
std::string decoded_text(std::string bytes);

}  // namespace verdet::formats
