"""The one writer of a table. Every change is on disk before anyone hears of it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Defined, Event, Move, Moved, Stopped, TimedOut
from companion.engine.game import Game
from companion.engine.notes import Cue, Note, who, with_names
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.scores import STOPPED
from companion.engine.signals import Signals, Timer
from companion.table import cited, claims, corrections, handovers, history, seats, undo, views, votes
from companion.table.dealer import Run, chance
from companion.table.errors import NotAllowed
from companion.table.journal import Journal
from companion.table.notice import CameraNotice
from companion.table.presence import Presence
from companion.table.record import Actor, Place, Record, Seat, Step, StepKind, Topic
from companion.table.views import Moment

Listener = Callable[["Table", Sequence[Cue]], None]


class _Answer(BaseModel):
    model_config = EXACT

    type: Literal["answer"]
    ask: str
    value: str | int | bool


class _Define(BaseModel):
    model_config = EXACT

    type: Literal["define"]
    kind: str
    card: Json


_ANSWER = TypeAdapter(_Answer)
_DEFINE = TypeAdapter(_Define)


class Table:
    def __init__(
        self, game: Game, record: Record, journal: Journal, now: Callable[[], float], listener: Listener
    ) -> None:
        self.game = game
        self.rules = game.rules(record.options)
        self.code = record.code
        self._journal = journal
        self._now = now
        self._listener = listener
        self.presence = Presence(now)
        self._asked_at: dict[int, float] = {}  # for each open claim
        self._lock = threading.RLock()
        self._camera: CameraNotice | None = None
        self._ticked: tuple[Timer | None, float] = (None, 0.0)
        state = None if record.snapshot is None else self.rules.load(record.snapshot, record.rules_version)
        if state is not None and record.edition is None:  # stored before editions were kept
            record = replace(record, edition=record.rules_version)
        if record.vote and record.vote.about == "seat":  # an earlier release's, which is asked for again
            record = replace(record, vote=None)
        if record.clock_runs and not record.paused:  # nobody is ready for it to run on after a restart
            record = replace(record, paused="referee")
        self.moment = Moment(record, state, now())

    @property
    def record(self) -> Record:
        return self.moment.record

    @property
    def natural(self) -> bool:
        """Whether a camera would watch the whole table, with people playing as the rulebook says."""
        return self.record.options.pad and self.game.natural is not None

    def view(self, seat: int | None) -> Json:
        return views.view(self.rules, self.moment, seat, self._now(), self._camera)

    def view_for(self, token: str | None) -> Json:
        """Finds the seat in the same moment that it shows, since seats can be rearranged in the lobby."""
        moment = self.moment
        holder = seats.holder(moment.record, token) if token else "host"
        return views.view(self.rules, moment, None if holder == "host" else holder, self._now(), self._camera)

    def signals(self) -> Signals | None:
        moment = self.moment
        if moment.state is None:
            return None
        signals = self.rules.signals(moment.state)
        return Signals(signals.thermometer) if moment.record.stopped else signals

    def steps(self) -> list[Step]:
        return self._journal.steps(self.code)

    def deck(self) -> Deck:
        """With the cards that the game has learnt."""
        state = self.moment.state
        return (self.rules.deck(state) if state is not None else None) or self.record.deck

    def learnt(self) -> list[tuple[str, Json]]:
        """The kind and definition of each card that the table described."""
        events = (event for step in history.standing(self.steps()) for event in step.events)
        return [(event.of, dict(event.card)) for event in events if isinstance(event, Defined)]

    # Seats

    def heard_from(self, token: str | None) -> None:
        """Whoever holds that token, one of this table's, is connected."""
        if token:
            self.presence.hear(seats.hashed(token))

    def sit(self, name: str, hosts: bool = False) -> tuple[int, str]:
        token, token_hash = seats.new_token()
        with self._writing():
            seated, number = seats.sit(self.record, Seat(name, token_hash, hosts=hosts))
            self._reseat(seated)
        self.heard_from(token)
        return number, token

    def add_bot(self) -> int:
        with self._writing():
            seated, number = seats.sit(self.record, seats.new_bot(self.record))
            self._reseat(seated)
        return number

    def free_seat(self, number: int, by: int | None = None) -> int:
        """Once the game has started, a bot plays on in it. With no `by` it is the host who asks."""
        with self._writing():
            if self.record.status == "lobby":
                return self._reseat(seats.free(self.record, number))
            return self._amend(*handovers.to_bot(self.record, number, by, self._here()), "seats")

    def come_back(self, number: int) -> int:
        with self._writing():
            return self._amend(*handovers.from_bot(self.record, number), "seats", number)

    def drop_free_seats(self) -> int:
        """The table goes on with those who have sat."""
        with self._writing():
            seated = seats.closed_up(self.record)
            self.game.check(len(seated), self.record.options)
            self.rules.setup(replace(self.record, seats=seated).setup)  # some options suit only some numbers
            return self._reseat(seated)

    def _here(self) -> set[int]:
        return self.presence.here(self.record)

    def claim(self, seat: int, name: str | None, own: Sequence[int] = ()) -> str:
        """A token that opens the seat once it is granted."""
        token, token_hash = seats.new_token()
        with self._writing():
            seq = self._amend(claims.opened(self.record, seat, name, token_hash, own), None, "vote")
            self._asked_at[seq] = self._now()
        self.heard_from(token)
        return token

    def answer_claim(self, seat: int | None, agree: bool = True, seq: int | None = None) -> int:
        """The host's token can refuse, but has no seat to vouch with."""
        with self._writing():
            claim = claims.find(self.record, seq)
            if not agree:
                return self._amend(claims.dropped(self.record, claim), votes.refusal(seat), "vote", seat)
            if seat is None:
                raise NotAllowed("Only the players can agree to that.")
            self._amend(claims.agree(self.record, claim, seat), None, "vote", seat)
            return self.settle_claims()

    def withdraw_claim(self, token: str) -> int:
        with self._writing():
            for claim in self.record.claims:
                if seats.opens(token, claim.newcomer):
                    self._amend(claims.dropped(self.record, claim), None, "vote")
            return self.record.seq

    def settle_claims(self) -> int:
        """Grants those that are due, and drops those whose asker has gone."""
        with self._writing():
            for claim in self.record.claims:
                waited = self._now() - self._asked_at.setdefault(claim.seq, self._now())
                if self.presence.silence(claim.newcomer.token_hash or "") > claims.LAPSES_AFTER:
                    self._amend(claims.dropped(self.record, claim), None, "vote")
                elif claims.is_carried(self.record, claim, self._here(), waited):
                    self._amend(*claims.granted(self.record, claim), "seats")
            return self.record.seq

    def vote(
        self,
        about: Topic,
        seat: int | None,
        agree: bool = True,
        seq: int | None = None,
        successor: int | None = None,
    ) -> int:
        """One voice, the host's if there is no seat. The host to be is the `successor`, or who asks first."""
        if about == "seat":
            return self.answer_claim(seat, agree, seq)
        with self._writing():
            vote = votes.opened(self.record, about, seat, seq, successor)
            decided = replace(self.record, vote=None if vote is self.record.vote else self.record.vote)
            if not agree:
                return self._amend(decided, votes.refusal(seat), "vote", seat)
            if undecided := votes.counted(self.record, vote, seat, self.presence.host_is_here(self.record)):
                return self._amend(replace(self.record, vote=undecided), None, "vote", seat)
            if about == "end":
                return self._play(Stopped(), "host", record=replace(decided, paused=None))
            return self._amend(*handovers.hosting(decided, seat if vote.seat is None else vote.seat), "seats")

    def set_quiet(self, quiet: bool) -> int:
        with self._writing():
            return self._amend(replace(self.record, quiet=quiet), None, "setting")

    def name_deck(self, name: str | None) -> int:
        """Whose pictures the camera goes by. The game keeps its own copy of the cards."""
        with self._writing():
            options = self.record.options.model_copy(update={"deck": name})
            return self._amend(replace(self.record, options=options), None, "setting")

    def point_to(self, rematch: str | None) -> int:
        with self._writing():
            return self._amend(replace(self.record, rematch=rematch, undoable=None), None, "setting")

    def reorder(self, order: Sequence[int]) -> int:
        with self._writing():
            return self._reseat(seats.reorder(self.record, order))

    def place(self, number: int, at: Place | None, arrange: bool = False) -> int:
        """Says where a player sits. With `arrange`, a lobby's seats then go clockwise by their places."""
        with self._writing():
            seated = seats.place(self.record, number, at)
            return self._reseat(
                seats.clockwise(seated) if arrange and self.record.status == "lobby" else seated
            )

    def _reseat(self, seated: seats.Seats) -> int:
        """Votes and claims name seats by number, so they fall when the numbers change."""
        kept = all(
            old is None or (new and new.token_hash == old.token_hash)
            for old, new in zip(self.record.seats, seated, strict=False)
        )
        record = self.record if kept else replace(self.record, vote=None, claims=())
        return self._amend(replace(record, seats=seated), None, "seats")

    def start(self, first: int | None = None) -> int:
        with self._writing():
            record, players = self.record, len(self.record.seats)
            seats.check_ready(record)
            first = record.options.first if first is None else first
            self.game.check(players, record.options.model_copy(update={"first": first}))
            drawn = chance(record.seed, "first").randrange(players)
            record = replace(
                record,
                first=drawn if first is None else first,
                first_chosen=first is not None,
                edition=self.rules.version,
            )
            run = Run(self.rules, self.rules.setup(record.setup), record.seed).apply()
            notes = [Note("start", f"{who(record.first)} starts."), *run.notes]
            step = replace(self._step("start", "host"), events=tuple(run.events), notes=self._named(notes))
            return self._commit(record, run.state, step)

    # Play

    def move(self, seat: int, move: Move, move_id: str, saw: Sequence[cited.Cited] = ()) -> int:
        """The same id from the same seat gives the same `seq`, and changes nothing."""
        key = f"{seat}:{move_id}"
        with self._writing():
            if (seq := self._journal.seq_of(self.code, key)) is not None:
                return seq
            if self.record.left(seat):
                raise IllegalMove("A bot is playing for you. Take your seat back first.")
            if saw and self.moment.state is not None:
                cited.check(self.rules.public(self.moment.state), saw)
            if move.get("type") == "define":
                return self._play(self._definition(parse(_DEFINE, move, "move")), "seat", seat, key)
            if move.get("type") != "answer":
                return self._play(Moved(seat, move), "seat", seat, key)
            answer = parse(_ANSWER, move, "move")
            return self._play(Answered(answer.ask, answer.value), "seat", seat, key)

    def _definition(self, move: _Define) -> Defined:
        options = self.record.options
        kind = next((kind for kind in self.game.decks.kinds if kind.id == move.kind), None)
        if kind is None or not (options.pad or kind.pile in options.real):
            raise IllegalMove("Only a real card of this game can be described to the referee.")
        return kind.described(move.card, self.deck())

    def report(self, event: Moved | Answered) -> int:
        """Enters what the camera read."""
        with self._writing():
            return self._play(event, "camera", event.seat if isinstance(event, Moved) else None)

    def move_bot(self, seat: int) -> bool:
        """Lets a bot act on its own view. False if it has nothing to do."""
        with self._writing():
            rng = chance(self.record.seed, f"bot:{self.record.seq}:{seat}")
            move = self.game.bot(self.rules.view(self.moment.state, seat), rng)
            return move is not None and bool(self._play(Moved(seat, move), "bot", seat))

    def effect_of(self, correction: Json) -> corrections.Effect:
        with self._writing():
            self._check_started()
            effect = corrections.effect(self.rules, self.record, self.moment.state, correction)
            if self.record.result and not effect.over and (self.record.disclosed or self.record.rematch):
                raise IllegalMove(
                    "That would start this game again, and its rematch has been opened."
                    if self.record.rematch
                    else "That would start the game again, and the debrief has shown every hand. "
                    "Use Undo, which everyone has to agree to."
                )
            return effect

    def correct(
        self, correction: Json, reason: str, correction_id: str | None = None, expect: Json | None = None
    ) -> int:
        """With `expect`, it is made only if it still does what its preview said."""
        key = correction_id and f"correction:{correction_id}"
        with self._writing():
            if key and (seq := self._journal.seq_of(self.code, key)) is not None:
                return seq
            if expect not in (None, asdict(self.effect_of(correction))):
                raise IllegalMove(cited.STALE)
            return self._play(Corrected(correction, reason), "host", move_id=key)

    def disclose(self) -> None:
        """Notes that a finished game's secrets have been given out, so that no one person can reopen it."""
        with self._writing():
            if self.record.result and not self.record.disclosed and not self.record.options.pad:
                record = replace(self.record, disclosed=True)
                self._journal.write(record)
                self.moment = replace(self.moment, record=record)

    def _check_started(self) -> None:
        if self.record.status == "lobby":
            raise IllegalMove("The game has not started yet.")

    def _play(
        self,
        event: Event,
        by: Actor,
        seat: int | None = None,
        move_id: str | None = None,
        record: Record | None = None,
    ) -> int:
        record, state = record or self.record, self.moment.state
        self._check_started()
        if record.stopped and by != "host":
            raise IllegalMove("The game is over.")
        if record.paused and by != "host":
            raise IllegalMove("The game is paused.")
        if isinstance(event, Answered) and event.ask not in [
            q.id for q in views.questions(self.rules, state, seat)
        ]:
            raise IllegalMove("That question has been answered already.")
        run = Run(self.rules, state, record.seed).apply(event)
        notes = self._named(run.notes)
        if isinstance(event, Corrected):  # after the naming, so that a reason stays as it was typed
            notes = (
                replace(notes[0], text=f"Correction: {notes[0].text} ({event.reason}).", kept=True),
                *notes[1:],
            )
        if by == "camera" and not history.only_seen(run.events) and (notes or run.state is not state):
            # No chirp over people who are haggling against the clock, nor after a round's fines.
            silent = record.clock_runs or self.natural
            notes += (Note("read", "Read by the camera.", cue=None if silent else Cue.READ),)
        step = replace(self._step("play", by, seat), events=tuple(run.events), notes=notes)
        return self._commit(record, run.state, step, move_id)

    # Taking back, and stopping

    def undo(self, seat: int | None, seq: int | None = None, agree: bool = True) -> int:
        """Asks for an undo, agrees to one or refuses one. With no seat it is the host who speaks."""
        with self._writing():
            record = self.record
            target = undo.target(record, seq)
            if not agree:
                refusal = Note("refused", f"{'The host' if seat is None else who(seat)} says no to the undo.")
                return self._amend(
                    replace(record, undoable=replace(target, agreed=None)), refusal, "vote", seat
                )
            if waiting := undo.agree(record, target, seat):
                return self._amend(replace(record, undoable=waiting), None, "vote", seat)
            state, record, note = undo.rewind(self.rules, record, self.steps(), target)
            step = self._step("undo", "host" if seat is None else "seat", seat)
            return self._commit(record, state, replace(step, notes=(note,), back_to=target.seq))

    def pause(self, paused: bool, seat: int | None = None) -> int:
        with self._writing():
            if self.record.status != "playing":
                raise IllegalMove("No game is under way.")
            if seat is not None and (paused or self.record.paused == "host"):
                raise NotAllowed("Only the host can pause the game, or end the host’s pause.")
            return self._amend(replace(self.record, paused="host" if paused else None), None, "pause", seat)

    def show_camera(self, notice: CameraNotice | None) -> None:
        if notice != self._camera:
            self._camera = notice
            sounds = notice and notice.kind == "illegal" and not self.record.clock_runs
            self._listener(self, [Cue.ILLEGAL] if sounds else [])

    def tell(self, note: Note) -> None:
        """Something that the table must hear, and that is no part of the game."""
        with self._writing():
            self._amend(self.record, note, "setting")

    def tell_of_onlooker(self) -> None:
        with self._writing():
            if not any(line.note.kind == "onlooker" for line in self.record.notes):
                of = "table" if self.natural else "zones"
                note = Note(
                    "onlooker", f"The owner is looking at the camera’s picture of the {of}.", kept=True
                )
                self._amend(self.record, note, "setting")

    # The clock

    def tick(self) -> None:
        """Ends a timer that is due, sounds its marks, and saves the time left every second."""
        with self._writing():
            moment, now = self.moment, self._now()
            timer, left = moment.record.timer, moment.time_left(now)
            (last_timer, last_left), self._ticked = self._ticked, (timer, left)
            if timer is None or moment.record.paused:
                return
            if timer == last_timer and (due := [cue for at, cue in timer.marks if left <= at < last_left]):
                self._listener(self, due[-1:])
            if now - moment.at >= 1:
                record = replace(moment.record, time_left=left)
                self._journal.write(record)
                self.moment = Moment(record, moment.state, now)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Holds the table. A timer that is due ends first, so that nothing slips in after the buzzer."""
        with self._lock:
            try:
                timer = self.record.timer
                if timer and not self.record.paused and not self.moment.time_left(self._now()):
                    self._play(TimedOut(timer.id), "referee")
                yield
            except IllegalMove as refusal:
                raise IllegalMove(with_names(str(refusal), self.record.names)) from None

    # Committing

    def _step(self, kind: StepKind, by: Actor, seat: int | None = None) -> Step:
        return Step(self.record.seq + 1, kind, by, seat, time_left=self.moment.time_left(self._now()))

    def _named(self, notes: Sequence[Note]) -> tuple[Note, ...]:
        return tuple(replace(note, text=with_names(note.text, self.record.names)) for note in notes)

    def _amend(self, record: Record, note: Note | None, kind: StepKind, seat: int | None = None) -> int:
        """Commits a change to the table that leaves the game's state as it is."""
        step = self._step(kind, "host" if seat is None else "seat", seat)
        return self._commit(
            record, self.moment.state, replace(step, notes=self._named([note] if note else []))
        )

    def _commit(self, record: Record, state: Any, step: Step, move_id: str | None = None) -> int:
        now = self._now()
        if step.kind != "undo":
            record = replace(record, time_left=self.moment.time_left(now))
        if state is not self.moment.state:
            record, ending = self._with_state(record, state)
            step = replace(step, notes=step.notes + ending)
        record = history.with_step(record, step)
        self._journal.write(record, step, move_id)
        self.moment = Moment(record, state, now)
        self._listener(self, [note.cue for note in step.notes if note.cue and note.seat is None])
        return step.seq

    def _with_state(self, record: Record, state: Any) -> tuple[Record, tuple[Note, ...]]:
        timer, result = self.rules.signals(state).timer, self.rules.result(state)
        if record.stopped:
            timer, result = None, replace(self.rules.standing(state).result, ending=STOPPED)
        ending = []
        if result:
            result = replace(result, remark=with_names(result.remark, record.names))
            if not record.result:
                ending.append(
                    Note("over", result.verdict(), cue=Cue.GAME_OVER, reveals=not record.options.pad)
                )
        return replace(
            record,
            snapshot=self.rules.dump(state),
            rules_version=self.rules.version,
            result=result,
            vote=None if result and record.vote and record.vote.about == "end" else record.vote,
            disclosed=record.disclosed and result is not None,
            timer=timer,
            time_left=record.time_left if timer == record.timer else timer.seconds if timer else 0.0,
        ), self._named(ending)
