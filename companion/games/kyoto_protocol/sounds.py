"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

LAST_TURNS = Cue(
    "last_turns",
    Message("kyoto-protocol-call-last-turns"),
    *((784, 0.12), (REST, 0.06), (784, 0.12), (REST, 0.06), (1175, 0.4)),
)
FINES = Cue(
    "fines", Message("kyoto-protocol-call-fines"), (659, 0.25), (REST, 0.08), (440, 0.25), flashes=True
)

CUES = (LAST_TURNS, FINES)
