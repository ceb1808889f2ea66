add_executable(verdet-cli)
verdet_folder_sources(verdet-cli)
target_link_libraries(verdet-cli PRIVATE verdet::explain verdet::advice verdet::translations CLI11::CLI11 fmt::fmt)
verdet_quick_compile(verdet-cli)
