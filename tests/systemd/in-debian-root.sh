#!/bin/bash
# Runs the installer for real in a fresh Debian root: install, upgrade and uninstall. Needs root and debootstrap.
# On Bookworm that gives numpy 1 and OpenCV 4.11, so the vision tests are run there too.
set -euo pipefail
release=${1:-bookworm}
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/debian-root.sh"

bootstrap "$release" "$(dpkg --print-architecture)"
copy_source
find "$root/src" -type f -exec chmod a-x {} + # as in a copy that came through a zip

first=$(inside bash /src/systemd/install.sh --name tabletop)
echo "$first"
grep -q 'http://tabletop.local/' <<<"$first"
inside systemd-analyze verify --recursive-errors=no --man=no /etc/systemd/system/companion{.service,-poweroff.path}
[ "$(inside systemctl is-enabled companion.service)" = enabled ]
inside companion deck export klimato --out /tmp/cards
inside companion deck import klimato /tmp/cards --deck Ours

second=$(inside bash /src/systemd/install.sh)
[ "$(grep PIN <<<"$first")" = "$(grep PIN <<<"$second")" ]
inside companion deck export klimato --deck Ours --out /tmp/again
diff -r "$root/tmp/cards" "$root/tmp/again"
[ "$(find "$root/opt/companion" -maxdepth 1 -name 'venv-*' | wc -l)" = 1 ]

python=/opt/companion/current/bin/python
inside "$python" /src/tests/systemd/libraries.py
inside "$python" -m pip install --quiet pytest hypothesis
if [ -d "${COMPANION_PHOTOS:-}" ]; then cp -rL "$COMPANION_PHOTOS" "$root/photos"; fi
inside OPENBLAS_NUM_THREADS=1 OPENCV_FOR_THREADS_NUM=1 ${COMPANION_PHOTOS:+COMPANION_PHOTOS=/photos} "$python" -m pytest -q -m "not long" /src/tests/vision /src/tests/watch/test_troubles.py

# `make run` knows a Pi by this file.
touch "$root/etc/rpi-issue"
inside apt-get install -y -qq make >/dev/null
inside PIP_COMPILE=0 make --silent -C /src .venv/run-ready
inside /src/.venv/bin/python /src/tests/systemd/libraries.py

inside bash /src/systemd/install.sh --uninstall
[ ! -e "$root/opt/companion" ]
[ -z "$(find "$root/etc/systemd" -name 'companion*')" ]
[ -s "$root/var/lib/companion/decks.sqlite" ]
echo "The installer installs, upgrades and uninstalls on Debian $release."
