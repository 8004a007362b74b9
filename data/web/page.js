// Starts the page, and runs its buttons, its timer and its storage.
/* global Solver, Typing, View, byId */

/**
 * @typedef {object} PageData What src/web/data.rs writes.
 * @property {string} key Where this puzzle's letters are stored.
 * @property {[number, number, string | null][]} squares Each one's row, column and given letter.
 * @property {Shape[]} shapes
 * @property {Form[]} forms
 * @property {[number[], number, boolean, number[]?][]} words
 * @property {number[][]} twins
 * @property {string[]} [codes] In a codeword, the number of each set of twins.
 * @property {Rules} rules
 * @property {string} [answers] JSON in Base64.
 * @property {(Mark | null)[]} [marks]
 * @property {Record<string, string>} phrases
 * @property {string} drawings The dark grid and the pages to print, as gzip in Base64.
 */

const STORED_VERSION = 1;

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** @param {PageData} data @param {(Mark | null)[]} marks */
function solverOf(data, marks) {
  const answers = data.answers ? JSON.parse(new TextDecoder().decode(fromBase64(data.answers))) : [];
  /** @type {Square[]} */
  const squares = data.squares.map(([row, column, given], at) => ({
    place: [row, column],
    given: given ?? undefined,
    answer: answers[at],
    words: [],
    twins: [at],
  }));
  data.shapes.forEach(([at, x, y, form]) => (squares[at].box ??= [x, y, ...data.forms[form].size]));
  data.twins.forEach((twins, set) => twins.forEach((at) => Object.assign(squares[at], { twins, code: data.codes?.[set] })));
  const words = data.words.map(([own, list, isStop, named], index) => {
    own.forEach((at) => squares[at].words.push(index));
    return { squares: own, list, isStop, hasClue: Boolean(named), named: named ?? [] };
  });
  return new Solver(squares, words, data.rules, squares.map((_, at) => marks[at] ?? null));
}

/** Storage may be blocked or full, and the puzzle can be solved without it.
 * @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} packed */
async function addDrawings(packed) {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const [dark, ...pages] = JSON.parse(await new Response(stream).text());
  byId("dark").innerHTML = dark;
  byId("paper").innerHTML = pages.join("");
  document.documentElement.classList.add("drawn");
}

function start() {
  /** @type {PageData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  /** @returns {{marks: (Mark | null)[], seconds: number} | undefined} */
  const load = () =>
    withStorage((storage) => {
      const stored = JSON.parse(storage.getItem(data.key) ?? "");
      return stored.version === STORED_VERSION && Array.isArray(stored.marks) ? stored : undefined;
    });
  const solver = solverOf(data, load()?.marks ?? data.marks ?? []);
  let seconds = Number(load()?.seconds) || 0;
  let isPaused = false;
  let savedMarks = solver.marks;
  const save = () => {
    savedMarks = solver.marks;
    const stored = { version: STORED_VERSION, marks: solver.marks, seconds };
    withStorage((storage) => storage.setItem(data.key, JSON.stringify(stored)));
  };

  /** @param {string} name @param {number[]} numbers */
  const say = (name, ...numbers) => data.phrases[name]?.replace(/\{(\d)\}/g, (_, index) => String(numbers[index])) ?? "";
  const view = new View(solver, data.shapes, data.forms, say);
  const [field, rebus] = /** @type {HTMLInputElement[]} */ ([byId("field"), byId("rebus")]);
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  /** What the dialog's first button does. */
  let accept = () => {};

  const showTime = () => {
    const time = new Date(1000 * seconds).toISOString().slice(11, 19);
    byId("time").textContent = time.replace(/^(00:)?0?/, "");
  };
  const show = (status = "") => {
    if (solver.marks !== savedMarks) {
      isPaused = false;
      save();
    }
    const [standing, revealed] = [solver.standing(), solver.marks.filter((mark) => mark?.revealed).length];
    const text = status || say(standing, revealed);
    if (byId("status").textContent !== text) byId("status").textContent = text;
    byId("pencil").setAttribute("aria-pressed", String(solver.isPencil));
    byId("pause").setAttribute("aria-pressed", String(isPaused));
    view.update();
    view.showCursor();
  };

  /** @param {string} question @param {() => void} then */
  const ask = (question, then) => {
    byId("question").textContent = say(question);
    rebus.hidden = question !== "rebus";
    rebus.value = solver.marks[solver.place.square]?.letter ?? "";
    accept = then;
    dialog.showModal();
    rebus.select();
  };
  /** @type {Record<string, (scope: Scope) => string | void>} */
  const commands = {
    undo: () => solver.takeStep("done", "undone"),
    redo: () => solver.takeStep("undone", "done"),
    pencil: () => void (solver.isPencil = !solver.isPencil),
    pause: () => void (isPaused = !isPaused),
    rebus: () => ask("rebus", () => solver.enter(rebus.value)),
    clear: () => ask("ask-clear", () => solver.clear()),
    reveal: (scope) => (scope === "all" ? ask("ask-reveal", () => solver.reveal(scope)) : solver.reveal(scope)),
    check: (scope) => {
      const wrong = solver.check(scope);
      if (wrong > 0) return say("mistakes", wrong);
      return solver.standing() === "unfinished" ? say("no-mistakes") : "";
    },
    accept: () => {
      dialog.close();
      accept();
    },
    cancel: () => dialog.close(),
    larger: () => view.setZoom(view.zoom * 1.4),
    smaller: () => view.setZoom(view.zoom / 1.4),
    leave: () => byId("pencil").focus(),
  };
  /** @param {string} command */
  const run = (command) => {
    typing.reset();
    const [name, scope] = command.split(" ");
    show((name in commands ? commands[name](/** @type {Scope} */ (scope)) : solver.press(name)) || "");
  };
  const typing = new Typing(field, solver, run, show);
  const focus = () => field.focus({ preventScroll: true });

  const TARGETS = "[data-square], [data-word], [data-do]";
  /** @param {Event} event @param {string} selector */
  const around = (event, selector) => /** @type {Element} */ (event.target).closest(selector);
  // The field keeps the focus, so that a phone's keyboard stays up.
  document.addEventListener("mousedown", (event) => around(event, `${TARGETS}, summary`) && event.preventDefault());
  document.addEventListener("click", (event) => {
    const menu = around(event, "summary")?.parentElement;
    document.querySelectorAll("details").forEach((other) => other === menu || (other.open = false));
    const target = /** @type {HTMLElement | null} */ (around(event, TARGETS));
    if (!target) return;
    const { square, word, do: command } = target.dataset;
    typing.reset();
    if (command) run(command);
    else if (word) solver.selectWord(Number(word));
    else solver.click(Number(square));
    if (!command && matchMedia("(pointer: coarse)").matches) view.zoomForTouch();
    if (!dialog.open && command !== "pause") focus();
    if (command) view.showCursor();
    else show();
  });
  dialog.addEventListener("close", focus);
  rebus.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run("accept");
    focus();
  });

  // Safari lays its keyboard over the page, and so the clue's bar must be lifted.
  const followKeyboard = () => {
    const covered = visualViewport ? innerHeight - visualViewport.height - visualViewport.offsetTop : 0;
    byId("bar").style.bottom = `${Math.max(0, covered)}px`;
  };
  visualViewport?.addEventListener("scroll", followKeyboard);
  visualViewport?.addEventListener("resize", () => {
    followKeyboard();
    view.showCursor();
  });
  // The same puzzle in another tab would otherwise be saved over.
  addEventListener("storage", (event) => {
    const stored = event.key === data.key && load();
    if (!stored) return;
    typing.reset();
    seconds = Number(stored.seconds) || 0;
    solver.record(() => (solver.marks = solver.squares.map((_, at) => stored.marks[at] ?? null)));
    savedMarks = solver.marks;
    show();
  });
  setInterval(() => {
    if (isPaused || document.hidden || ["solved", "finished"].includes(solver.standing())) return;
    seconds++;
    showTime();
    if (document.hasFocus()) save();
  }, 1000);

  showTime();
  show();
  // In a frame it would take the keys from its host, and on a phone it would raise the keyboard.
  if (top === self && matchMedia("(pointer: fine)").matches) focus();
  void addDrawings(data.drawings);
}

start();
