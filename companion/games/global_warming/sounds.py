"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

DRUM = Cue(
    "drum",
    Message("global-warming-call-drum"),
    (147, 0.12),
    (REST, 0.08),
    (147, 0.12),
    (REST, 0.08),
    (147, 0.12),
)
DISASTER = Cue(
    "disaster",
    Message("global-warming-call-disaster"),
    (880, 0.2),
    (587, 0.2),
    (REST, 0.05),
    (880, 0.2),
    (587, 0.4),
)

CUES = (DRUM, DISASTER)
