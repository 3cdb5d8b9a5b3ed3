# packaging/dependencies.txt names the Debian packages that provide these.
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Quick Widgets)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(fyaml REQUIRED IMPORTED_TARGET libfyaml)
pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos>=3.10)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(HIGHLIGHTING_LIBRARY KF6::SyntaxHighlighting)
else()
    # Where packaging/build-highlighting.sh puts its build for Qt 6. The system's is for Qt 5.
    find_package(KF5SyntaxHighlighting REQUIRED NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH
        PATHS $ENV{XDG_CACHE_HOME}/lorewright/highlighting $ENV{HOME}/.cache/lorewright/highlighting)
    set(HIGHLIGHTING_LIBRARY KF5::SyntaxHighlighting)
endif()
