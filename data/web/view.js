// Shows a solver's state over the drawn grid and in the lists of clues.
/* global lettersOf */
/* exported View, byId */

/**
 * One place where a square is drawn: the square, its x and y, and which form it has.
 * @typedef {[number, number, number, number]} Shape
 *
 * @typedef {object} Form Its points are measured from the top left of its box.
 * @property {[number, number]} size
 * @property {number[] | null} letter The middle of its letter, with that letter's size and room.
 * @property {number[]} corners None for a rectangle.
 * @property {string | null} ground "light" or "dark", if it has a colour of its own.
 * @property {boolean} isInKey
 */

/** Under this many pixels a square is hard to tap. */
const SMALL_SQUARE = 20;
const ZOOMED_SQUARE = 30;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} attributes */
function addShape(parent, name, attributes) {
  const shape = document.createElementNS(byId("marks").namespaceURI, name);
  Object.entries(attributes).forEach(([key, value]) => shape.setAttribute(key, String(value)));
  return parent.appendChild(shape);
}

/** Scrolls one box, and nothing around it. @param {Element} box @param {Element} inner @param {number} margin */
function scrollWithin(box, inner, margin) {
  const [outer, own] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  box.scrollBy(
    Math.min(0, own.left - margin - outer.left) + Math.max(0, own.right + margin - outer.right),
    Math.min(0, own.top - margin - outer.top) + Math.max(0, own.bottom + margin - outer.bottom),
  );
}

class View {
  /** @param {Solver} solver @param {Shape[]} shapes @param {Form[]} forms
   * @param {(name: string, ...numbers: number[]) => string} say */
  constructor(solver, shapes, forms, say) {
    this.solver = solver;
    this.shapes = shapes.map(([at, left, top, form]) => ({ at, left, top, ...forms[form] }));
    this.say = say;
    this.zoom = 1;
    this.hasChosenZoom = false;
    this.shownWord = NaN;
    this.clues = [...document.querySelectorAll("[data-word]")];
    /** What each square shows, so that a key touches only those that it changes. @type {string[]} */
    this.shown = [];
    this.cells = this.shapes.map(({ at, left, top, size: [width, height], corners }) => {
      const cell = addShape(byId("marks"), "g", { "data-square": at, "data-at": solver.squares[at].place.join() });
      const points = corners.length > 0 ? corners : [0, 0, width, 0, width, height, 0, height];
      addShape(cell, "path", { d: `M${points.map((length, index) => length + (index % 2 ? top : left))}z` });
      return cell;
    });
  }

  update() {
    const { solver } = this;
    const [selected, crossing] = [solver.selectedWord(), solver.crossingWord()];
    const named = solver.words[selected]?.named ?? [];
    const inWord = new Set(solver.wordSquares());
    const twins = solver.squares[solver.place.square]?.twins.filter((at) => at !== solver.place.square) ?? [];
    const inNamed = new Set([...named.flatMap((word) => solver.words[word].squares), ...twins]);
    this.cells.forEach((cell, index) => {
      const { at, ground, isInKey } = this.shapes[index];
      const { letter = "", ...flags } = solver.marks[at] ?? {};
      const block = solver.rules.takesBlocks && letter === "#";
      const word = inWord.has(at) && !isInKey;
      const states = { ...flags, block, cursor: at === solver.place.square, word, named: inNamed.has(at) };
      const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : []));
      if (this.shown[index] === `${classes} ${letter}`) return;
      this.shown[index] = `${classes} ${letter}`;
      cell.setAttribute("class", [...classes, ground].join(" "));
      while (cell.children.length > 1) cell.lastChild?.remove();
      if (letter && !block) this.write(index, letter);
    });
    this.clues.forEach((clue, word) => {
      clue.classList.toggle("selected", word === selected);
      clue.classList.toggle("crossing", word === crossing);
      clue.classList.toggle("named", named.includes(word));
      clue.classList.toggle("finished", solver.isFinished(word));
    });
    this.describe(selected, named);
    for (const clue of [this.clues[crossing], this.clues[selected]]) {
      if (clue?.parentElement) scrollWithin(clue.parentElement, clue, 8);
    }
  }

  /** @param {number} index @param {string} text */
  write(index, text) {
    const { at, left, top, letter } = this.shapes[index];
    if (!letter) return;
    const [x, y, size, room] = [left + letter[0], top + letter[1], letter[2], letter[3]];
    const count = lettersOf(text).length;
    const fitted = Math.min(size, (1.8 * room) / count);
    const shape = addShape(this.cells[index], "text", { x, y: y + 0.35 * fitted, "font-size": fitted });
    shape.textContent = text;
    if (count * 0.75 * fitted > room && count > 1) {
      shape.setAttribute("textLength", String(room));
      shape.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    // Both have a shape as well as a colour.
    const [mark, half] = [this.solver.marks[at], room / 2];
    if (!mark?.revealed && !mark?.wrong) return;
    const corner = `M${x + half} ${y + 0.8 * half}h${-half / 2}l${half / 2} ${-half / 2}z`;
    const slash = `M${x - 0.8 * half} ${y + 0.6 * half}l${1.6 * half} ${-1.6 * half}`;
    addShape(this.cells[index], "path", { d: mark.revealed ? corner : slash, class: "sign", "stroke-width": size / 18 });
  }

  /** Fills the clue's bar, and tells a screen reader the square and any new clue.
   * @param {number} selected @param {number[]} named */
  describe(selected, named) {
    const { solver, say } = this;
    const spoken = [];
    if (this.shownWord !== selected) {
      this.shownWord = selected;
      const lines = [selected, ...named].filter((word) => this.clues[word]).map((word) => {
        const [line, name] = [document.createElement("div"), document.createElement("b")];
        name.textContent = this.clues[word].getAttribute("data-name");
        line.append(name, " ", this.clues[word].lastElementChild?.cloneNode(true) ?? "");
        return line;
      });
      byId("clue").replaceChildren(...lines);
      spoken.push(lines[0]?.textContent);
    }
    const [at, squares] = [solver.place.square, solver.wordSquares()];
    const mark = solver.marks[at];
    const [code, letter] = [solver.squares[at]?.code, solver.squares[at]?.given ?? mark?.letter];
    if (code) byId("clue").textContent = `${code} = ${letter ?? "?"}`;
    spoken.push(code, letter ?? say("blank"));
    spoken.push(mark?.pencil && say("pencil"), mark?.wrong && say("wrong"), mark?.revealed && say("revealed"));
    spoken.push(say("place", squares.indexOf(at) + 1, squares.length));
    byId("spoken").textContent = spoken.filter(Boolean).join(", ");
  }

  /** Keeps the cursor clear of the clue's bar and the keyboard, with the unseen field on it. */
  showCursor() {
    const cell = byId("marks").querySelector(".cursor path");
    if (!cell) return;
    scrollWithin(byId("frame"), cell, cell.getBoundingClientRect().width);
    const [own, bar, grid] = [cell, byId("bar"), byId("grid")].map((part) => part.getBoundingClientRect());
    byId("field").style.translate = `${own.left - grid.left}px ${own.top - grid.top}px`;
    if (document.activeElement !== byId("field") || bar.bottom <= byId("frame").getBoundingClientRect().top) return;
    scrollBy(0, Math.min(0, own.top - (visualViewport?.offsetTop ?? 0)) + Math.max(0, own.bottom + 4 - bar.top));
  }

  /** @param {number} zoom */
  setZoom(zoom) {
    this.hasChosenZoom = true;
    this.zoom = Math.max(1, Math.min(zoom, this.zoomFor(3 * ZOOMED_SQUARE)));
    byId("frame").style.setProperty("--zoom", String(this.zoom));
  }

  /** The zoom at which squares are so many pixels across. @param {number} pixels */
  zoomFor(pixels) {
    const box = this.cells[0]?.firstElementChild?.getBoundingClientRect();
    return box?.width ? (this.zoom * pixels) / Math.min(box.width, box.height) : 1;
  }

  zoomForTouch() {
    if (!this.hasChosenZoom && this.zoomFor(SMALL_SQUARE) > 1) this.setZoom(this.zoomFor(ZOOMED_SQUARE));
  }
}
