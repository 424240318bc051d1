"""How tunes follow one another on a buzzer."""

from companion.engine.sounds import REST

PAUSE = (REST, 0.08)  # after a tune, so that two chirps are heard as two
WAITING_TUNES = 3  # any more would sound too long after their cause
