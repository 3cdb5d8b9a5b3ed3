# lorewright_layer(<name> [USES <layer>...] [LIBRARIES <target>...] [HEADERS <set>] [MOC] [FLAT]
#                  [EXCLUDE <glob>...])
#
# Makes the sources under the current folder the static library lw_<name>. A layer's headers are
# reached as "<folder>/Header.h" through an include directory that holds that folder alone, so
# including a layer that is not under USES does not compile.
#
# HEADERS picks the precompiled headers: standard (the default), core or widgets. FLAT leaves out
# the folders below.
function(lorewright_layer name)
    cmake_parse_arguments(LAYER "MOC;FLAT" "HEADERS" "USES;LIBRARIES;EXCLUDE" ${ARGN})
    if(LAYER_FLAT)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    if(LAYER_EXCLUDE)
        file(GLOB_RECURSE excluded ${LAYER_EXCLUDE})
        list(REMOVE_ITEM sources ${excluded})
    endif()
    add_library(lw_${name} STATIC ${sources})

    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(includes ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${folder} SYMBOLIC)
    target_include_directories(lw_${name} PUBLIC ${includes})

    list(TRANSFORM LAYER_USES PREPEND lw_)
    target_link_libraries(lw_${name} PUBLIC ${LAYER_USES} ${LAYER_LIBRARIES})
    set_target_properties(lw_${name} PROPERTIES AUTOMOC ${LAYER_MOC})
    lorewright_precompile(lw_${name} ${LAYER_HEADERS})
endfunction()

set(standard_headers
    <algorithm> <expected> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/core.h>)
set(core_headers ${standard_headers} <filesystem> <QObject> <QString>)
set(widgets_headers ${core_headers}
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit>
    <QScrollBar> <QToolButton> <QTreeView>)

function(lorewright_precompile target)
    set(set standard)
    if(ARGN)
        set(set ${ARGN})
    endif()
    target_precompile_headers(${target} PRIVATE ${${set}_headers})
endfunction()

# Compiles the files under a folder of the source tree into <target>, as ":/<folder>/...".
function(lorewright_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    string(MAKE_C_IDENTIFIER ${folder} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files}
        OPTIONS --no-compress)
endfunction()
