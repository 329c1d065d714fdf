# Sourced by bash from the repository root, on Debian 12 with micromamba. Sets up Windows Python under Wine
# once, installs the project into it, and gives it a screen and a C: drive that last as long as the script.

. installer/prepare.sh
install_system_packages wine wine64 nsis xvfb xauth fonts-nanum

cache=${XDG_CACHE_HOME:-$HOME/.cache}/teum/wine
python_home=$cache/python
wine=(/usr/lib/wine/wine64)
# Debian's Wine has no preloader, so a program fails to start when Linux puts its heap on a page that Windows
# reserves: about one start in 2,000. Fixed addresses prevent that, but a container may not allow them.
if setarch --addr-no-randomize true 2>/dev/null; then
    wine=(setarch --addr-no-randomize "${wine[@]}")
fi
wineserver=/usr/lib/wine/wineserver64
export WINEPATH=Z:$python_home/Library/bin WINEDEBUG=-all LC_ALL=C.UTF-8 PYTHONUTF8=1
# No offers to install Mono or Gecko, no entries in the Linux menu, no debugger that waits after a crash, and
# not Wine's half-written speech library, on which Qt crashes.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,windows.media.speech="

if [ ! -e "$cache/ready" ]; then
    rm -rf "$cache"
    export MAMBA_ROOT_PREFIX=$cache/mamba CONDA_PKGS_DIRS=$cache/mamba/pkgs
    micromamba create -q -y -p "$cache/tools" -c conda-forge uv
    # Python 3.12 calls a function that Wine 8 lacks.
    CONDA_OVERRIDE_WIN=10 micromamba create -q -y -p "$python_home" --platform win-64 -c conda-forge python=3.11
    rm -rf "$python_home/lib"  # Windows could not tell it from Lib
    # The bundle takes the licences of Python's own libraries from here.
    for record in "$python_home"/conda-meta/{bzip2,libexpat,libffi,liblzma,libzlib,vc14_runtime}-*.json; do
        package=$(basename "$record" .json)
        folder=$(find "$CONDA_PKGS_DIRS" -path "*/$package/info/licenses" -print -quit)
        cp -r "$folder" "$python_home/LICENSE-$package"
    done
    touch "$cache/ready"
fi

# Unlike pip, uv judges a dependency's platform markers for the platform that it is told.
install_for_windows() {
    "$cache/tools/bin/uv" pip install -q --python python3 --python-platform windows --python-version 3.11 \
        --target "$python_home/Lib/site-packages" "$@"
}
# A script that this one starts must not replace the files from under it.
if [ -z "${TEUM_INSTALLED_FOR_WINE:-}" ]; then
    install_for_windows --reinstall-package teum . -r installer/windows/requirements.txt
    export TEUM_INSTALLED_FOR_WINE=1
fi

# Python dies at once if its output is a file. The reader is not waited for, since a program that Python
# left running keeps the pipe open.
windows_python() {
    timeout 30m "${wine[@]}" "$python_home/python.exe" "$@" </dev/null > >(cat) 2>&1
}

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix
mkdir "$WINEPREFIX"
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$scratch/display" >/dev/null 2>&1 &
screen=$!
trap '"$wineserver" -k || true; "$wineserver" -w; kill $screen; rm -rf "$scratch"' EXIT
DISPLAY=:$(head -n 1 "$scratch/display")
export DISPLAY
unset WAYLAND_DISPLAY TEUM_HOME QT_QPA_PLATFORM

{
    "$wineserver" -p
    "${wine[@]}" wineboot -i
    "${wine[@]}" winecfg -v win10
} </dev/null >"$scratch/wine.log" 2>&1
# numpy needs Microsoft's C runtime in place of Wine's.
cp --remove-destination "$python_home/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
cp /usr/share/fonts/truetype/nanum/NanumGothic.ttf "$WINEPREFIX/drive_c/windows/Fonts/"
WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b"
