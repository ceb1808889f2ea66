add_executable(verdet-cli)
verdet_folder_sources(verdet-cli)
target_link_libraries(verdet-cli PRIVATE verdet::tasks verdet::translations CLI11::CLI11 fmt::fmt)
