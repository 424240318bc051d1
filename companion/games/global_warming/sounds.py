"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

_BEAT, _GAP = (147, 0.12), (REST, 0.08)
_SIREN = (880, 0.2), (587, 0.2), (REST, 0.05), (880, 0.2), (587, 0.4)

DRUM = Cue("drum", Message("global-warming-call-drum"), _BEAT, _GAP, _BEAT, _GAP, _BEAT, flashes=True)
DISASTER = Cue("disaster", Message("global-warming-call-disaster"), *_SIREN, flashes=True)
SABOTAGE = Cue(
    "sabotage", Message("global-warming-call-sabotage"), (466, 0.35), _GAP, (311, 0.1), flashes=True
)
VETO = Cue("veto", Message("global-warming-veto"), (988, 0.07), _GAP, (659, 0.3))

CUES = (DRUM, DISASTER, SABOTAGE, VETO)
