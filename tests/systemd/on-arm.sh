#!/bin/bash
# Runs the vision tests on aarch64, in a Debian Trixie root. Needs root, debootstrap and qemu-user-static 10.
# Emulated, pip is very slow. So the installer runs in a root for this machine, and its choices are fetched for Arm.
set -euo pipefail
roots=$(mktemp -d)
trap 'rm -rf --one-file-system "$roots"' EXIT
root=$roots/here
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/debian-root.sh"
pip() { inside /opt/companion/current/bin/pip --disable-pip-version-check "$@"; }

bootstrap trixie "$(dpkg --print-architecture)"
copy_source
inside /src/systemd/install.sh

pip install --quiet pytest hypothesis
pip freeze --exclude tabletop-companion --exclude numpy >"$root/chosen"
pip install --quiet --no-deps --requirement /chosen --only-binary :all: --target /for-arm \
    --platform=manylinux_2_{17..41}_aarch64 --platform=manylinux2014_aarch64

root=$roots/arm
bootstrap trixie arm64
inside apt-get install -y -qq --no-install-recommends python3-numpy >/dev/null
copy_source
cp -a "$roots/here/for-arm/." "$root/usr/local/lib/python3.13/dist-packages"
cp -rL "${COMPANION_PHOTOS:?}" "$root/photos"
# onnxruntime reads the processor's features from these.
unshare --mount --pid --fork chroot "$root" sh -ec 'mount -t proc proc /proc; mount -t sysfs -o ro sys /sys; cd /src
    export QEMU_CPU=cortex-a72 # a Pi 4
    uname -m
    PYTHONPATH=. python3 tests/systemd/libraries.py
    COMPANION_PHOTOS=/photos python3 -m pytest -v tests/vision "$@"' sh "$@"
