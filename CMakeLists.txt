cmake_minimum_required(VERSION 3.25)
project(Lorewright VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layer.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
