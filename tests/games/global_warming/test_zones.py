from companion.engine.zones import Agrees, Seen, SeenCard
from companion.games.global_warming.zones import PLAY, reconcile
from companion.words import who
from tests.playing import Evening


def test_the_first_card_to_be_learnt_is_offered_though_no_look_came_between():
    view = Evening("global-warming", people=2, pad=True, real=["die"]).view(0)
    untaught = {**view, "public": {**view["public"], "cards": []}}
    verdict, memory = reconcile(untaught, {PLAY.id: Seen((SeenCard(None),))}, None)
    assert verdict == Agrees()
    verdict, _ = reconcile(view, {PLAY.id: Seen((SeenCard("steelworks"),))}, memory)
    assert {tap.label for tap in verdict.taps} == {who(0), who(1)}
