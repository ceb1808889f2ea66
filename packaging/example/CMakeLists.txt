cmake_minimum_required(VERSION 4.4)
project(verdet_example LANGUAGES C CXX)

find_package(Verdet REQUIRED)
add_executable(rank rank.cpp)
target_link_libraries(rank PRIVATE verdet::analysis)
