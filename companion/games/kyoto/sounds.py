"""What the buzzer plays in this game."""

from companion.engine.sounds import REST, Cue
from companion.words import Message

CLOCK_START = Cue("clock_start", Message("kyoto-call-clock-start"), (659, 0.1), (REST, 0.05), (1319, 0.35))
HURRY = Cue("hurry", Message("kyoto-call-hurry"), (988, 0.15), (REST, 0.1), (988, 0.15))
TICK = Cue("tick", Message("kyoto-call-tick"), (1319, 0.04))
TIME_UP = Cue("time_up", Message("kyoto-call-time-up"), (330, 1.0))
SUCCESS = Cue(
    "success",
    Message("kyoto-call-success"),
    (784, 0.08),
    (REST, 0.03),
    (988, 0.08),
    (REST, 0.03),
    (1175, 0.25),
)
FAILURE = Cue(
    "failure",
    Message("kyoto-call-failure"),
    *((392, 0.25), (REST, 0.05), (370, 0.25), (REST, 0.05), (311, 0.7)),
    flashes=True,
)
IMPACT = Cue("impact", Message("kyoto-call-impact"), (294, 0.1), (220, 0.3))
DISASTER = Cue(
    "disaster",
    Message("kyoto-call-disaster"),
    *((880, 0.2), (587, 0.2), (REST, 0.05), (880, 0.2), (587, 0.4)),
    flashes=True,
)

CUES = (CLOCK_START, HURRY, TICK, TIME_UP, SUCCESS, FAILURE, IMPACT, DISASTER)
