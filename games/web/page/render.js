// Shows what the engine describes.

const source = element("source", "textarea");
const canvas = element("canvas", "canvas");

/** @type {View | undefined} */
let shown;
/** Whether the maker's text waits for a change before it is checked, since its last check was stopped. */
let isCheckSuspended = false;

/**
 * @param {number[][]} patches
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {{ width: number, height: number }} size
 */
function paint(patches, pixels, size) {
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  let start = 0;
  for (const [left, top, width, height] of patches) {
    const patch = new Uint8ClampedArray(pixels.buffer, start, 4 * width * height);
    canvas.getContext("2d")?.putImageData(new ImageData(patch, width), left, top);
    start += patch.length;
  }
}

/** @param {View} view */
function render(view) {
  const before = shown;
  shown = view;
  const focused = document.activeElement?.id;
  /** Replaces the children of an element, if their part of the view has changed. @type {<K extends keyof View>(id: string, part: K, build: (value: View[K]) => (Node | string)[]) => void} */
  const fill = (id, part, build) => {
    if (JSON.stringify(view[part]) !== JSON.stringify(before?.[part])) element(id).replaceChildren(...build(view[part]));
  };
  fill("tabs", "tabs", (tabs) => tabs.map((tab) => Object.assign(buttonOf(tab), { ariaCurrent: String(tab.is_main) })));
  fill("stats", "stats", (stats) => stats.map(figureOf));
  fill("heading", "heading", (heading) => [heading]);
  fill("lines", "lines", (lines) => lines.map((line) => make("p", {}, line)));
  fill("buttons", "buttons", (buttons) => buttons.map(buttonOf));
  fill("fields", "fields", (fields) => fields.map(fieldOf));
  fill("lists", "lists", (lists) =>
    lists.map((list) => make("section", {}, make("h3", {}, list.heading.toUpperCase()), make("ul", {}, ...list.rows.map(rowOf)))),
  );
  const hasScreenChanged = view.screen !== before?.screen || view.game !== before.game;
  if (hasScreenChanged || view.players !== before.players || view.accent !== before.accent || view.board !== before.board) {
    Object.assign(document.body.dataset, { screen: view.screen, players: view.players });
    document.body.style.setProperty("--accent", view.accent);
    document.body.style.setProperty("--fill", view.fill);
    document.title = `${view.game} - Grid Arcade`;
    canvas.setAttribute("aria-label", view.board);
  }
  if (view.screen === "make") {
    if (hasScreenChanged && !isCheckSuspended) send(source.value.trim() ? edit() : { verb: "make" });
    numberLines();
  }

  const main = document.querySelector("#buttons .main");
  const isFocusLost = document.activeElement === document.body;
  if (document.querySelector("dialog[open]")) return;
  if (view.players > 0 && (isFocusLost || !before?.players)) element("board").focus({ preventScroll: true });
  else if (isFocusLost && focused && element(focused)) element(focused).focus({ preventScroll: true });
  else if (view.players === 0 && (isFocusLost || view.screen !== before?.screen || before.players > 0) && main instanceof HTMLElement) {
    main.focus({ preventScroll: true });
  }
}

/** @param {Button} button */
function buttonOf({ label, note, command, is_main }) {
  const onclick = () => {
    send(command.verb === "share" ? { ...command, text: element("name", "input").value } : command);
    if (shown?.players) element("board").focus({ preventScroll: true });
  };
  const id = `${command.verb}-${command.id}-${is_main && command.verb === "continue"}`;
  return make("button", { id, type: "button", className: is_main ? "main" : "", onclick }, label, ...small(note));
}

/** @param {string} note */
function small(note) {
  return note ? [" ", make("small", {}, note)] : [];
}

/** @param {StatView} figure */
function figureOf({ label, value, color, is_large }) {
  const number = make("dd", { className: is_large ? "large" : "" }, value);
  number.style.color = color;
  return make("div", {}, make("dt", {}, label), number);
}

/** @param {Field} field */
function fieldOf({ label, about, command, choices, can_mix }) {
  const id = `field-${command.id}`;
  if (can_mix) {
    /** @type {() => void} */
    const onchange = () => send({ ...command, text: boxes.filter((box) => box.checked).map((box) => box.value).join("+") });
    const boxes = choices.map(({ value, is_on }) => make("input", { id: id + value, type: "checkbox", value, checked: is_on, onchange }));
    const labels = boxes.map((box, index) => make("label", {}, box, choices[index].label));
    return make("fieldset", { title: about }, make("legend", {}, label.toUpperCase()), ...labels);
  }
  const options = choices.map((it) => make("option", { value: it.value, selected: it.is_on, disabled: it.is_locked }, it.label));
  /** @type {HTMLSelectElement} */
  const select = make("select", { id, ariaLabel: label, onchange: () => send({ ...command, text: select.value }) }, ...options);
  return make("label", { title: about }, make("span", {}, label.toUpperCase()), select);
}

/** @param {Row} row */
function rowOf({ text, note, buttons, place, is_error }) {
  const className = is_error ? "error" : place ? "warning" : "";
  const line = place ? [make("button", { type: "button", className, onclick: () => goTo(...place) }, `Line ${place[0]}`)] : [];
  return make("li", {}, ...line, make("div", {}, text, ...small(note)), ...buttons.map(buttonOf));
}

/** @returns {Command} */
function edit() {
  return { verb: "edit", text: source.value, id: element("legend", "input").value };
}

/** Numbers the lines of the maker's box, and marks those with a problem. */
function numberLines() {
  const rows = shown?.lists.flatMap((list) => list.rows) ?? [];
  const numbers = source.value.split("\n", 5000).map((_, index) => {
    const problem = rows.find((row) => row.place?.[0] === index + 1);
    return problem ? make("span", { className: problem.is_error ? "error" : "warning" }, `${index + 1}\n`) : `${index + 1}\n`;
  });
  element("numbers").replaceChildren(...numbers);
  element("numbers").scrollTop = source.scrollTop;
}

/**
 * @param {number} line
 * @param {number} column
 */
function goTo(line, column) {
  const lines = source.value.split("\n");
  const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, before.length);
  source.focus();
  source.setSelectionRange(start, start + 1);
  source.scrollTop = (source.scrollHeight * (line - 3)) / lines.length;
}

/** @param {Effect} effect */
function perform(effect) {
  switch (effect.kind) {
    case "error":
      return showError(effect.text);
    case "source":
      source.value = effect.text;
      element("legend", "input").value = "";
      return void source.dispatchEvent(new Event("input"));
    case "download":
      return download(effect.name, effect.text);
    case "save-page":
      pristine.querySelector("#own-code")?.setAttribute("content", effect.text);
      return download(effect.name, `<!doctype html>\n${pristine.outerHTML}`);
    case "share": {
      const hasSite = location.protocol.startsWith("http");
      const what = effect.is_result ? "your game, for a friend to watch and to beat" : "the whole maze";
      element("link", "textarea").value = hasSite ? `${location.origin}${location.pathname}#${effect.text}` : effect.text;
      element("share-about").textContent = hasSite
        ? `This link holds ${what}. Nothing is uploaded.`
        : `This code holds ${what}. It can be pasted into any copy of this page, or given to the game in a terminal.`;
      element("name-row").hidden = !effect.is_result;
      element("copy").textContent = "Copy";
      return openDialog("share");
    }
    case "help":
      element("rules").textContent = effect.lines.join(" ");
      element("pieces").replaceChildren(
        ...effect.legend.map(({ words, width, pixels }) => {
          const sample = make("canvas", { width, height: width, ariaHidden: "true" });
          sample.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), width), 0, 0);
          return make("li", {}, sample, words);
        }),
      );
      return openDialog("guide");
  }
}
