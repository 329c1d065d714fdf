# Sourced by the scripts that set something up, from the top of the checkout.

# Python, and what Qt needs for windows on X11 and Wayland and for speech.
APP_PACKAGES="python3 python3-venv libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libpulse0
libva-drm2 libva-x11-2 libwayland-client0 libwayland-cursor0 libwayland-egl1 libxcb-cursor0 libxcb-icccm4
libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 libxrandr2"

install_system_packages() {
    if ! command -v apt-get >/dev/null; then
        [ "$(uname)" = Darwin ] || echo "If Teum does not start, install your system's form of:" "$@" >&2
        return 0
    fi
    # A dry run needs no rights, so the password is asked for only when something is missing.
    if plan=$(apt-get install --simulate --no-install-recommends --no-upgrade "$@" 2>/dev/null) &&
        ! echo "$plan" | grep -q '^Inst '; then
        return 0
    fi
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-upgrade "$@"
}

# Installs the checkout into .venv, unless that was done for this pyproject.toml. Then it needs no network.
install_project() {
    stamp=.venv/installed-$1.toml
    if ! cmp -s pyproject.toml "$stamp"; then
        python3 -m venv .venv
        .venv/bin/python -m pip install --disable-pip-version-check --editable "$2"
        cp pyproject.toml "$stamp"
    fi
}
