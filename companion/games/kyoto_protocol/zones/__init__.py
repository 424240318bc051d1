"""Kyoto Protocol under the camera."""

from companion.games.kyoto_protocol.zones.layout import ZONES
from companion.games.kyoto_protocol.zones.reconciling import reconcile
from companion.games.kyoto_protocol.zones.staging import stage, staged_options

__all__ = ["ZONES", "reconcile", "stage", "staged_options"]
