// Runs in the page, for sight.py.
async ([filler, neverTranslated]) => {
  await document.fonts.ready;
  await Promise.all(
    [...document.images].filter((it) => it.loading !== "lazy").map((it) => it.decode().catch(() => null)),
  );
  const SLACK = 1.5;
  const root = document.querySelector("dialog[open]") ?? document.getElementById("page");
  const found = new Set();
  const [cramped, low] = [innerWidth < 272, innerHeight <= 480];
  const styles = new Map();
  const style = (it) => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
  const name = (it) =>
    `${it.localName}.${[...it.classList].join(".")} “${(it.ariaLabel ?? it.textContent).trim().slice(0, 40)}”`;
  const report = (fault, it) => found.add(`${fault}: ${name(it)}`);
  const shows = (it) =>
    !it.closest(".unseen, option, title, .spotlight") &&
    style(it).clipPath !== "inset(50%)" && // only for a screen reader
    (style(it).display === "contents" ? shows(it.parentElement) : it.checkVisibility({ visibilityProperty: true }));
  const around = (it) => (it && it !== root.parentElement ? [it, ...around(it.parentElement)] : []);
  const scrolls = (it) => /auto|scroll/.test(style(it).overflowY) && it.scrollHeight > it.clientHeight + SLACK;
  const outside = (box, frame, low, high, slack = SLACK) =>
    box[low] < frame[low] - slack || box[high] > frame[high] + slack;

  function clipped(it, box) {
    // A line's box is taller than its letters.
    const leading = box.text ? box.height / 5 : SLACK;
    let scrolled = false;
    for (const part of around(box.text ? it : it.parentElement)) {
      if (style(part).overflow === "visible" || /inline$|contents/.test(style(part).display)) continue;
      const frame = part.getBoundingClientRect();
      if (cramped && part.matches(":has(> table)")) return false; // a table's columns may be scrolled to
      if (part.matches(".news *")) return false; // a tap on the news shows all of it
      if (outside(box, frame, "left", "right"))
        return !(part.matches(".name") && part.clientWidth >= 3 * parseFloat(style(part).fontSize));
      if (!scrolled && !scrolls(part) && outside(box, frame, "top", "bottom", leading)) return true;
      scrolled ||= scrolls(part);
    }
    return box.left < -SLACK || box.right > screenWidth + SLACK;
  }

  /** What lies over the middle of the box, once that has been scrolled to. */
  function cover(it, measure) {
    if (it.closest("[inert]")) return null; // a picture, which is not found under a point
    const seen = () => {
      const box = measure();
      const frame = (it.closest(".name") ?? it).getBoundingClientRect();
      const right = it.closest(".name") ? Math.min(box.right, frame.right) : box.right;
      const top = document.elementFromPoint((box.left + right) / 2, (box.top + box.bottom) / 2);
      const own = it.closest("button, a, label") ?? it;
      if (top && (own.contains(top) || top.closest(".toast, .spotlight"))) return null;
      // What takes no taps is found through to what it lies on.
      if (top && style(it).pointerEvents === "none" && (top.contains(it) || it.closest("svg, .sketch, .photo")))
        return null;
      if (top && it.closest("svg") && top.closest("svg") === it.closest("svg") && style(top).fill === "none")
        return null;
      return top ?? document.body;
    };
    if (!seen()) return null;
    it.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    return seen();
  }

  const screenWidth = Math.min(innerWidth, screen.width);
  const all = [root, ...root.querySelectorAll("*")].filter(shows);
  const scrollers = [document.documentElement, ...all.filter(scrolls)].map((it) => [it, it.scrollTop]);
  for (const it of all) {
    const control = it.matches("button, a[href], summary, select, input:not([type=file])");
    if (it.matches("button:disabled")) report("greyed with no reason", it);
    if (control && clipped(it, it.getBoundingClientRect())) report("out of reach", it);
    else if (control && it.getBoundingClientRect().width) {
      const over = cover(it, () => it.getClientRects()[0]);
      if (over) report(`covered by ${name(over)}`, it);
    }
    for (const text of [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) {
      const range = new Range();
      range.selectNodeContents(text);
      const lines = [...range.getClientRects()].filter((line) => line.width);
      const size = parseFloat(style(it).fontSize) * (it.getScreenCTM?.().a ?? it.currentCSSZoom);
      if (lines.length && size < 13.95) report("under 14 px", it);
      const holder = it.closest("button:not(.news, .icon), .button:not(.icon)")?.getBoundingClientRect();
      const spills = (line) =>
        holder &&
        !it.closest(".badge, .name") &&
        (outside(line, holder, "left", "right") || outside(line, holder, "top", "bottom", line.height / 5));
      if (lines.some((line) => clipped(it, { ...line.toJSON(), text: true }) || spills(line))) report("clipped", it);
      else if (lines.length && !it.closest(".news")) {
        const over = cover(it, () => [...range.getClientRects()].find((line) => line.width));
        if (over) report(`covered by ${name(over)}`, it);
      }
    }
  }
  // In the stretched language, every word from a catalogue ends in the filler.
  const bare = (text) => {
    const ours = neverTranslated.reduce((rest, it) => rest.replaceAll(it, ""), text).replace(/http\S*/, "");
    return !ours.includes(filler) && /\p{L}\p{Ll}/u.test(ours);
  };
  for (const it of document.documentElement.lang.endsWith("-XA") ? [root, ...root.querySelectorAll("*")] : []) {
    const own = [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    if (!it.closest("[translate=no]") && [...own, it.ariaLabel ?? ""].some(bare)) report("not translated", it);
  }
  for (const [it, top] of scrollers) it.scrollTop = top;

  const [frame, board, dock] = [".frame", ".board", ".dock"].map((it) => root.querySelector(it));
  if (dock && scrolls(dock) && !low && !root.querySelector(".banner, .aside")) report("must be scrolled", dock);
  if (board && board.clientHeight < (low ? 80 : 96)) report(`only ${board.clientHeight} px are left`, board);
  if (board && frame.matches(".wide") && innerWidth > 800 && scrolls(board))
    report(`the wall lacks ${board.scrollHeight - board.clientHeight} px`, board);
  return [...found];
};
