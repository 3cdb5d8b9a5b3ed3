#!/usr/bin/env bash
# Builds Debian's KSyntaxHighlighting source package against Qt 6 and installs it, as a static
# library, under the prefix given. Debian 12 packages the library for Qt 5 only.
set -euo pipefail

prefix=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod a+rx "$work"
mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"

# A private copy of the machine's package sources, turned to source packages.
shopt -s nullglob
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    [[ -f $list ]] && sed -n 's/^deb /deb-src /p' "$list"
done > "$work/sources.list" || true
for list in /etc/apt/sources.list.d/*.sources; do
    sed 's/^Types:.*/Types: deb-src/' "$list" > "$work/sources/$(basename "$list")"
done
apt=(apt-get -qq -o "Dir::Etc::SourceParts=$work/sources" -o "Dir::Etc::SourceList=$work/sources.list"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User="$(id -un)")

cd "$work"
# A third-party repository without source packages fails here, and does no harm.
"${apt[@]}" update || true
"${apt[@]}" source ksyntax-highlighting

cmake -S ksyntax-highlighting-*/ -B build -G Ninja --log-level=WARNING -Wno-dev \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF \
    -DQT_MAJOR_VERSION=6 -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
cmake --build build > build.log || { cat build.log; exit 1; }
cmake --install build > /dev/null
touch "$prefix/installed"
