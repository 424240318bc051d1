// Setting up a lesson: on phones at several tables, or as teams from the projector.

import { Choices, createTable } from "../home/new-table.js";
import { call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens } from "../lib/kept.js";
import { attempt, given, goTo, show } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, chips, folded, link, stepper } from "../ui/controls.js";
import { loadGuide } from "../ui/guide.js";
import { tool } from "../ui/tool.js";
import { taught, teach } from "./taught.js";

const { games } = given;
const guides = await Promise.all(games.map((game) => loadGuide(game.id)));
const forTeams = guides.findIndex((guide) => guide.lesson?.teams);

/** The section that starts a game with no phones, if any game suits that. */
export function projector() {
  if (forTeams < 0) return null;
  const [game, { lesson }] = [games[forTeams], guides[forTeams]];
  const teams = lesson?.teams ?? [];
  const start = () =>
    attempt(async () => {
      const { code } = await createTable(game, teams.length, lesson?.options ?? {});
      for (const name of teams) keepTokens(code, [(await post(code, "seats", { name })).token]);
      await goTo(`/t/${code}`);
    });
  return h(
    "section.panel.stack",
    { key: "projector" },
    h("h2", null, t("lesson-no-phones")),
    h("p", null, t("lesson-projector-how", { count: teams.length, game: game.title })),
    button(t("lesson-projector"), start),
  );
}

/** @param {Awaited<ReturnType<typeof taught>>} classes */
function waysBack(classes) {
  const back = (/** @type {(typeof classes)[number]} */ { code, title, seated, over }) =>
    link(t("lesson-back", { code, game: title, count: seated }), `/c/${code}`, over ? "" : "primary");
  const over = classes.filter((it) => it.over);
  return [classes.filter((it) => !it.over).map(back), over.length > 0 && folded(t("lesson-finished"), over.map(back))];
}

export async function plan() {
  const classes = await taught();
  const choices = games.map((game, index) => new Choices(game, guides[index], guides[index].lesson?.options));
  let chosen = Math.max(0, forTeams);
  let pupils = 28;
  const open = () =>
    attempt(async () => {
      const { code, host_token: token } = await call("POST", "/api/classes", {
        game: games[chosen].id,
        pupils,
        options: choices[chosen].options,
      });
      teach(code, token);
      await goTo(`/c/${code}`);
    });
  show(() =>
    tool(
      t("lesson-title"),
      "/",
      waysBack(classes),
      h(
        ".columns",
        null,
        h(
          "section.panel.stack",
          null,
          chips(
            t("lesson-game"),
            games.map(({ title }, value) => ({ value, label: title })),
            chosen,
            (index) => (chosen = index),
          ),
          stepper(t("lesson-pupils"), pupils, (to) => (pupils = to), { min: 3, max: 70 }),
          h(".stack", { key: chosen }, choices[chosen].ways(), choices[chosen].decks(), choices[chosen].more()),
          button(t("lesson-open"), open, "primary"),
        ),
        projector(),
      ),
    ),
  );
}
