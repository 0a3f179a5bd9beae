cmake_minimum_required(VERSION 3.21)
project(walk LANGUAGES C)

find_package(stickstage 0.1 REQUIRED)
add_executable(walk walk.c)
target_link_libraries(walk PRIVATE stickstage::stickstage)
