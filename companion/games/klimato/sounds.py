"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

IMPACT = Cue("impact", Message("klimato-call-impact"), (294, 0.1), (220, 0.3))
DISASTER = Cue(
    "disaster",
    Message("klimato-call-disaster"),
    *((880, 0.2), (587, 0.2), (REST, 0.05), (880, 0.2), (587, 0.4)),
    flashes=True,
)
SABOTAGE = Cue(
    "wrecked",
    Message("klimato-sabotage"),
    *((988, 0.04), (REST, 0.22), (988, 0.04), (REST, 0.22), (988, 0.04), (REST, 0.22), (147, 0.7)),
    flashes=True,
)
LAST_TURNS = Cue(
    "last_turns",
    Message("klimato-call-last-turns"),
    (784, 0.12),
    (REST, 0.06),
    (784, 0.12),
    (REST, 0.06),
    (1175, 0.4),
    flashes=True,
)

CUES = (IMPACT, DISASTER, SABOTAGE, LAST_TURNS)
