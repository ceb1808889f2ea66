# A script: writes a digest of the contents of `files` into the C++ file `source`.
foreach(file IN LISTS files)
    file(SHA1 ${file} part)
    string(SHA1 digest "${digest}${part}")
endforeach()
file(WRITE ${source} "namespace verdet {\nextern const char* const measuring_code_digest = \"${digest}\";\n}\n")
