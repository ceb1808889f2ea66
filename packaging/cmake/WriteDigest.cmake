# A script: writes a digest of the contents of `files` into the C++ header `header`.
foreach(file IN LISTS files)
    file(SHA1 ${file} part)
    string(SHA1 digest "${digest}${part}")
endforeach()
file(WRITE ${header} "#pragma once\n\ninline constexpr const char* measuring_code_digest = \"${digest}\";\n")
