"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

_BEAT, _GAP = (147, 0.12), (REST, 0.08)
_SIREN = (880, 0.2), (587, 0.2), (REST, 0.05), (880, 0.2), (587, 0.4)

DRUM = Cue("drum", Message("global-warming-call-drum"), _BEAT, _GAP, _BEAT, _GAP, _BEAT)
DISASTER = Cue("disaster", Message("global-warming-call-disaster"), *_SIREN)

CUES = (DRUM, DISASTER)
