// A puzzle being solved. It follows src/solve, and tests/web holds the two together.
/* exported Solver, lettersOf */

/**
 * @typedef {object} Square
 * @property {number[]} place Its row and column.
 * @property {number[]} [box] Its x, y, width and height, if it is drawn.
 * @property {string} [given]
 * @property {string} [answer]
 * @property {string} [code] Its number in a codeword.
 * @property {number[]} words
 * @property {number[]} twins The squares that always hold its letter, with itself.
 *
 * @typedef {object} Word
 * @property {number[]} squares Empty for a clue whose place the solver must find.
 * @property {number} list
 * @property {boolean} isStop Whether Tab goes to it.
 * @property {boolean} hasClue
 * @property {number[]} named The words that its clue names.
 *
 * @typedef {{takesBlocks: boolean, isTypedWhole: boolean, hasPlainLetters: boolean}} Rules
 * @typedef {{letter: string, pencil?: boolean, wrong?: boolean, revealed?: boolean}} Mark
 * @typedef {{square: number, word: number, loose: number}} Place Each is -1 for none.
 * @typedef {{marks: (Mark | null)[], place: Place}} Step
 * @typedef {"letter" | "word" | "all"} Scope
 * @typedef {[number, number]} Arrow
 */

/** @type {Record<string, Arrow>} */
const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const LONGEST_ENTRY = 40;

/** What each square would hold of a text. @param {string} text */
function lettersOf(text) {
  return [...(text.normalize().match(/\P{M}(?:\p{M}|\u200d\P{M})*/gu) ?? [])];
}

/** A letter whose capital is several letters stays one letter. @param {string} text */
function capitals(text) {
  const upper = [...text.normalize().trim()].slice(0, LONGEST_ENTRY).map((letter) => {
    const capital = letter === "ß" ? "ẞ" : letter.toUpperCase();
    return [...capital].length === 1 ? capital : letter;
  });
  return upper.join("");
}

/** As src/puzzle/accents.rs has it. @param {string} text */
function inPlainLetters(text) {
  const plain = text.normalize().replace(/(?![ñÑ])[À-ώḀ-ῼ]/gu, (letter) => letter.normalize("NFD")[0]);
  return plain.replace(/œ/giu, "oe");
}

class Solver {
  /** @param {Square[]} squares @param {Word[]} words @param {Rules} rules
   * @param {(Mark | null)[]} marks */
  constructor(squares, words, rules, marks) {
    this.squares = squares;
    this.words = words;
    this.rules = rules;
    this.hasTwins = squares.some((square) => square.twins.length > 1);
    this.marks = marks;
    this.isPencil = false;
    this.hasAnswers = squares.some((square) => square.answer && !square.given);
    /** @type {Place} */
    this.place = { square: -1, word: -1, loose: -1 };
    /** Where the last key entered a letter, for Backspace. @type {Place | null} */
    this.lastTyped = null;
    /** @type {Step[]} */
    this.done = [];
    /** @type {Step[]} */
    this.undone = [];
    if (squares.length > 0) this.moveTo(0);
    const first = words.findIndex((word, index) => word.isStop && !this.isFinished(index));
    const start = first < 0 ? words.findIndex((word) => word.isStop) : first;
    if (start >= 0) this.selectWord(start);
  }

  /** Returns a function that takes back all that happens from now on. */
  checkpoint() {
    const { marks, place, lastTyped, done, undone } = this;
    return () => void Object.assign(this, { marks, place, lastTyped, done, undone });
  }

  /** Makes a change, which is a step to undo if it touches any letter. @param {() => void} change */
  record(change) {
    const { marks, place } = this;
    this.marks = [...marks];
    change();
    /** @param {Mark | null} mark */
    const look = (mark) => mark && [mark.letter, !mark.pencil, !mark.wrong, !mark.revealed].join();
    if (this.marks.some((mark, at) => mark !== marks[at] && look(mark) !== look(marks[at]))) {
      this.done = [...this.done, { marks, place }];
      this.undone = [];
    }
    this.lastTyped = null;
  }

  /** @param {"done" | "undone"} from @param {"done" | "undone"} to */
  takeStep(from, to) {
    const step = this[from].at(-1);
    if (!step) return;
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], { marks: this.marks, place: this.place }];
    Object.assign(this, step, { lastTyped: null });
  }

  /** @param {string} text */
  typeText(text) {
    for (const letter of lettersOf(this.rules.hasPlainLetters ? inPlainLetters(text) : text)) {
      if (!letter.trim()) this.press("Turn");
      else if (!/^\p{Cc}/u.test(letter)) this.enter(letter);
    }
  }

  /** Enters a letter or a rebus, and moves on. @param {string} text */
  enter(text) {
    const { place } = this;
    if (place.square < 0) return;
    this.record(() => {
      // One who types over a letter is mending a word, and wants the very next square.
      // Where squares share a letter, typing fills some further on, and must still pass through them.
      const skips = !this.isFilled(place.square) && !this.rules.isTypedWhole && !this.hasTwins;
      this.write(this.rules.takesBlocks && text === "." ? "#" : text);
      const squares = this.wordSquares();
      const later = squares.slice(squares.indexOf(place.square) + 1);
      const next = later.find((at) => !skips || !this.isFilled(at));
      this.place = { ...place, square: next ?? later[0] ?? place.square };
      if (next === undefined && this.words[place.word]?.isStop) this.stepWord(false, true);
    });
    this.lastTyped = place;
  }

  /** @param {string} text */
  write(text) {
    const letter = capitals(text);
    if (this.place.square < 0 || this.isFixed(this.place.square)) return;
    for (const at of this.squares[this.place.square].twins) {
      if (!this.isFixed(at)) this.marks[at] = letter ? { letter, pencil: this.isPencil } : null;
    }
  }

  /** Takes a key that is no letter. @param {string} key */
  press(key) {
    const { place, lastTyped } = this;
    const squares = this.wordSquares();
    this.lastTyped = null;
    if (key === "Next" || key === "Previous") return this.stepWord(key === "Previous", false);
    if (place.square < 0) return;
    if (key === "Backspace" || key === "Delete") {
      const goesBack = key === "Backspace";
      const before = squares[squares.indexOf(place.square) - 1] ?? place.square;
      const hasOwnLetter = this.isFilled(place.square) && !this.isFixed(place.square);
      this.record(() => {
        if (goesBack) this.place = lastTyped ?? (hasOwnLetter ? place : { ...place, square: before });
        this.write("");
      });
    } else if (key === "Turn") {
      const { words } = this.squares[place.square];
      this.setWord(words.find((word) => word > place.word) ?? words[0] ?? -1);
    } else if (key === "Home" || key === "End") {
      this.place = { ...place, square: squares[key === "Home" ? 0 : squares.length - 1] };
    } else {
      this.face(place.square, ARROWS[key]);
      const next = this.neighbor(place.square, ARROWS[key]);
      if (next < 0 || this.place.word !== place.word) return;
      this.moveTo(next);
      this.face(next, ARROWS[key]);
    }
  }

  /** A second click on a square turns to its other word. @param {number} at */
  click(at) {
    this.lastTyped = null;
    if (at === this.place.square) this.press("Turn");
    else this.moveTo(at);
  }

  /** @param {number} word */
  selectWord(word) {
    const { squares } = this.words[word];
    const square = squares.find((at) => this.rules.isTypedWhole || !this.isFilled(at)) ?? squares[0];
    this.place = square === undefined ? { ...this.place, loose: word } : { square, word, loose: -1 };
    this.lastTyped = null;
  }

  /** Of some words, the one in hand, or else one of its list, or else the first. @param {number[]} words */
  nearest(words) {
    const { word } = this.place;
    if (words.includes(word)) return word;
    return words.find((other) => this.words[other].list === this.words[word]?.list) ?? words[0] ?? -1;
  }

  /** @param {number} word */
  setWord(word) {
    const leavesClue = word !== this.place.word && this.words[word]?.hasClue;
    this.place = { ...this.place, word, loose: leavesClue ? -1 : this.place.loose };
  }

  /** @param {number} square */
  moveTo(square) {
    this.place = { ...this.place, square };
    this.setWord(this.nearest(this.squares[square].words));
  }

  /** @param {boolean} isBackward @param {boolean} isTyping */
  stepWord(isBackward, isTyping) {
    const { words, place } = this;
    const own = isTyping ? place.word : ([place.loose, place.word].find((word) => words[word]?.isStop) ?? -1);
    const all = [...words.keys()].filter((word) => words[word].isStop);
    const after = all.filter((word) => word < own || (word === own && !isBackward)).length;
    const stops = [...all.slice(after), ...all.slice(0, after)];
    if (isBackward) stops.reverse();
    const open = stops.find((word) => !this.isFinished(word) && (!isTyping || words[word].squares.length > 0));
    const next = open ?? (isTyping ? undefined : stops[0]);
    if (next !== undefined) this.selectWord(next);
  }

  /** Turns to a word that runs along an arrow, either way. @param {number} at @param {Arrow} arrow */
  face(at, [right, down]) {
    const neighbors = [this.neighbor(at, [right, down]), this.neighbor(at, [-right, -down])];
    const along = this.squares[at].words.filter((word) =>
      this.words[word].squares.some(
        (other, index, all) => neighbors.includes(other) && (all[index - 1] === at || all[index + 1] === at),
      ),
    );
    if (along.length > 0) this.setWord(this.nearest(along));
  }

  /** It goes by where the squares are drawn. @param {number} at @param {Arrow} arrow */
  neighbor(at, [right, down]) {
    const own = this.squares[at].box;
    let [best, least] = [-1, Infinity];
    for (const [other, { box }] of this.squares.entries()) {
      if (!own || !box) continue;
      const [x, y] = [0, 1].map((axis) => box[axis] - own[axis] + (box[axis + 2] - own[axis + 2]) / 2);
      const reach = Math.min(own[2], own[3]);
      const [along, aside] = [(x * right + y * down) / reach, Math.abs(x * down - y * right) / reach];
      const distance = Math.round(16 * (along + aside));
      if (along > 0.25 && aside < 0.6 && distance < least) [best, least] = [other, distance];
    }
    return best;
  }

  /** @param {Scope} scope */
  squaresIn(scope) {
    if (scope === "all") return [...this.squares.keys()];
    const own = this.wordSquares().filter((at) => scope === "word" || at === this.place.square);
    return [...new Set(own.flatMap((at) => this.squares[at].twins))];
  }

  /** Marks the wrong letters, and counts them. @param {Scope} scope */
  check(scope) {
    const wrong = this.squaresIn(scope).filter((at) => this.marks[at] && !this.isRight(at));
    this.record(() => wrong.forEach((at) => (this.marks[at] = { letter: "", ...this.marks[at], wrong: true })));
    return wrong.length;
  }

  /** @param {Scope} scope */
  reveal(scope) {
    this.record(() => {
      for (const at of this.squaresIn(scope)) {
        const { answer, given } = this.squares[at];
        const revealed = this.marks[at]?.revealed || !this.isRight(at);
        if (answer && !given) this.marks[at] = { letter: answer, revealed };
      }
    });
  }

  clear() {
    this.record(() => this.marks.fill(null));
  }

  /** The squares that typing runs along. */
  wordSquares() {
    return this.words[this.place.word]?.squares ?? [this.place.square].filter((at) => at >= 0);
  }

  selectedWord() {
    return this.place.loose < 0 ? this.place.word : this.place.loose;
  }

  crossingWord() {
    const words = this.squares[this.place.square]?.words;
    return words?.find((word) => word !== this.selectedWord() && this.words[word].hasClue) ?? -1;
  }

  /** @param {number} at */
  isRight(at) {
    const { answer } = this.squares[at];
    return !answer || answer === this.marks[at]?.letter;
  }

  /** @param {number} at */
  isFilled(at) {
    return Boolean(this.squares[at].given ?? this.marks[at]);
  }

  /** @param {number} at */
  isFixed(at) {
    return Boolean(this.squares[at].given ?? this.marks[at]?.revealed);
  }

  /** @param {number} word */
  isFinished(word) {
    const { squares } = this.words[word];
    return squares.length > 0 && squares.every((at) => this.isFilled(at));
  }

  standing() {
    const open = [...this.squares.keys()].filter((at) => {
      const { given, answer } = this.squares[at];
      return !given && !(this.rules.takesBlocks && answer === "#");
    });
    if (this.hasAnswers && open.every((at) => this.isRight(at))) {
      return this.marks.some((mark) => mark?.revealed) ? "finished" : "solved";
    }
    if (open.length === 0 || !open.every((at) => this.marks[at])) return "unfinished";
    return this.hasAnswers ? "mistaken" : "full";
  }
}
