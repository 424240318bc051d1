// Nothing is hidden with no sign: a part that scrolls says that there is more, and a wall is shrunk to fit.

const SCROLLERS = ".board, .dock, .sheet-body, .correction > .inputs, .effect, .banners, .options, .question > .chips";
const SMALLEST = 0.8; // of its size, at which its least text is 14 px on the least television

let fittedTo = "";

function markScrollers() {
  for (const part of document.querySelectorAll(SCROLLERS)) {
    part.toggleAttribute("data-more", part.scrollHeight - part.scrollTop - part.clientHeight > 20);
  }
}

/** Nobody scrolls a television. */
function fitWall() {
  const board = /** @type {HTMLElement | null} */ (document.querySelector(".wide .board"));
  const shown = board ? `${board.clientWidth} ${board.clientHeight} ${board.textContent}` : "";
  if (!board || (shown === fittedTo && board.scrollHeight <= board.clientHeight)) return;
  fittedTo = shown;
  board.removeAttribute("data-more");
  const smallest = matchMedia("(min-width: 50rem)").matches ? SMALLEST : 1;
  for (let step = 20; step / 20 >= smallest; step--) {
    board.style.setProperty("--fit", String(step / 20));
    if (board.scrollHeight <= board.clientHeight) break;
  }
}

export function showOverflow() {
  fitWall();
  markScrollers();
}

addEventListener("scroll", markScrollers, true);
addEventListener("toggle", markScrollers, true);
addEventListener("resize", showOverflow);
