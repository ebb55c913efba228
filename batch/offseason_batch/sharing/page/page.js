"use strict";
// Names and notes reach the page only through textContent and value, so they are never read as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const activityNamed = (name) => data.activities.find((activity) => activity.name === name);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The text that carries plans to the GM. plan_text.py describes it and reads it.

function coded(value) {
  const unsafe = /[%;[\]<>*_~`|\\"@#&‘’“”–—…\p{C}\p{Z}]|:(?! )|-(?=-)|\.(?=\.)/gu;
  const bytes = (text) => [...new TextEncoder().encode(text)];
  const code = (byte) => "%" + byte.toString(16).toUpperCase().padStart(2, "0");
  return String(value).replace(unsafe, (found, at, whole) => {
    const isBetweenWords = found === " " && /^\S \S$/.test(whole.substr(at - 1, 3));
    return isBetweenWords ? found : bytes(found).map(code).join("");
  });
}

function crc32(text) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

function planText() {
  const rows = picked.map((plan) => {
    const { name, turns } = data.characters[plan.character];
    return { ...turns[plan.turn].cells, Character: name, ...plan.cells };
  });
  const written = (cells) => Object.entries(cells).map(([header, value]) => `${header}: ${coded(value)}`).join("; ");
  const parts = [{ Player: data.player, Game: data.game }, ...rows].map(written);
  const lines = parts.map((part) => `[${part}]`).join("\n");
  return `Offseason plans ${lines}\nEnd of plans [Check: ${crc32(parts.join("\n"))}]`;
}

// The plans that have been picked. Each has a character and a turn, by their places in `data`, and its other cells.

const storageKey = JSON.stringify(["offseason", data.game, data.player, data.today, data.characters]);
let picked = [];
try {
  picked = JSON.parse(localStorage.getItem(storageKey)) ?? [];
} catch {
  // A browser may deny storage to a file. The plans then last until the page is closed.
}

function remember() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(picked));
  } catch {
    // As above.
  }
}

const takesTurn = (plan) => activityNamed(plan.cells.Activity).takesTime;
const covers = (plan, turn) => plan.turn <= turn && turn < plan.turn + Number(plan.cells[data.length] ?? 1);

// What else a plan's character has to do in a turn, if the plan needs that turn to itself.
function clash(plan, turn) {
  if (!takesTurn(plan)) return "";
  const rival = picked.find(
    (other) => other !== plan && other.character === plan.character && takesTurn(other) && covers(other, turn),
  );
  return data.characters[plan.character].turns[turn].taken || (rival && !data.areSeveral ? described(rival) : "");
}

function described(plan) {
  const { Activity: activity, ...cells } = plan.cells;
  const others = Object.entries(cells).filter(([header]) => header !== data.length);
  const told = others.map(([, value]) => value);
  return told.length ? `${activity}: ${told.join(", ")}` : activity;
}

function add(character, cells, gain) {
  const { name, turns } = data.characters[character];
  const plan = { character, cells, gain, gainLength: Number(cells[data.length] ?? 1), turn: 0 };
  const free = turns.findIndex((_, turn) => !clash(plan, turn));
  plan.turn = free < 0 ? turns.length - 1 : free;
  picked.push(plan);
  showPlans(`Added for ${name}, ${turns[plan.turn].label}.`);
}

function planItem(plan, place) {
  const { name, turns } = data.characters[plan.character];
  const when = element("select", {}, ...turns.map((turn, at) => new Option(turn.label, at, false, at === plan.turn)));
  when.onchange = () => {
    plan.turn = Number(when.value);
    showText();
  };
  const controls = [element("label", {}, "When", when)];
  if (activityNamed(plan.cells.Activity).cells.includes(data.length)) {
    const length = element("input", { type: "number", min: 1, value: plan.cells[data.length] ?? 1 });
    length.oninput = () => {
      if (length.valueAsNumber >= 2) plan.cells[data.length] = Math.floor(length.valueAsNumber);
      else delete plan.cells[data.length];
      showText();
    };
    controls.push(element("label", { className: "short" }, data.length, length));
  }
  const remove = element("button", {}, "Remove");
  remove.setAttribute("aria-label", `Remove ${name}, ${described(plan)}`);
  remove.onclick = () => {
    picked.splice(place, 1);
    showPlans("");
    (byId("picked").querySelectorAll("button")[Math.max(place - 1, 0)] ?? byId("other").firstElementChild).focus();
  };
  return element(
    "li", {},
    element("b", {}, name), element("p", {}, `${described(plan)} `, element("span", { className: "gain" })),
    element("div", { className: "controls" }, ...controls, remove),
    element("p", { className: "notice" }),
  );
}

function showPlans(latest) {
  byId("picked").replaceChildren(...picked.map(planItem));
  byId("no-plans").hidden = picked.length > 0;
  byId("ready").hidden = !picked.length;
  byId("latest").textContent = latest;
  const link = byId("basket").querySelector("a");
  link.hidden = !picked.length;
  link.textContent = picked.length === 1 ? "Send 1 plan" : `Send ${picked.length} plans`;
  showText();
}

// Brings up to date all that depends on the dates, and leaves the controls alone so that the focus stays.
function showText() {
  picked.forEach((plan, place) => {
    const item = byId("picked").children[place];
    const { turns } = data.characters[plan.character];
    // A gain was worked out for the first turn alone, and for a character who does nothing else in it.
    const isFirst = picked.find((other) => other.character === plan.character && other.turn === 0) === plan;
    const holds = isFirst && !clash(plan, 0) && Number(plan.cells[data.length] ?? 1) === plan.gainLength;
    item.querySelector(".gain").textContent = holds ? plan.gain : "";
    const busy = turns.findIndex((_, turn) => covers(plan, turn) && clash(plan, turn));
    const notice = item.querySelector(".notice");
    notice.hidden = busy < 0;
    notice.textContent = busy < 0 ? "" : `There is another plan for ${turns[busy].label}: ${clash(plan, busy)}.`;
  });
  byId("text").value = picked.length ? planText() : "";
  byId("sent").textContent = "";
  remember();
}

byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(planText());
    byId("sent").textContent = "Copied. Paste it into a message to your GM.";
  } catch {
    byId("text").focus();
    byId("text").select();
    byId("sent").textContent = "This browser would not copy it. The text is selected, so copy it yourself.";
  }
};

byId("save").onclick = () => {
  const href = URL.createObjectURL(new Blob([planText() + "\n"], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: `${data.player} plans.txt` }).click();
  byId("sent").textContent = "Look among your downloads for the file, and send it to your GM.";
};

byId("clear").onclick = () => {
  if (!confirm("Remove all the plans that you have picked?")) return;
  picked = [];
  showPlans("");
  byId("other").firstElementChild.focus();
};

// The form for any other plan.

function cellField(header, at, activity) {
  const { help, names, isNumber } = data.columns[header];
  const isNeeded = activity.needs.includes(header);
  const input = element("input", { name: header, required: isNeeded, type: isNumber ? "number" : "text" });
  input.autocomplete = "off";
  input.setAttribute("list", `names-${at}`);
  input.setAttribute("aria-describedby", `help-${at}`);
  return element(
    "div", {},
    element("label", {}, isNeeded ? header : `${header} (may be blank)`, input),
    element("small", { id: `help-${at}` }, help),
    element("datalist", { id: `names-${at}` }, ...names.map((name) => new Option(name))),
  );
}

function showCells() {
  const activity = activityNamed(byId("other-activity").value);
  byId("other-help").textContent = activity.help;
  byId("other-cells").replaceChildren(...activity.cells.map((header, at) => cellField(header, at, activity)));
}

data.characters.forEach(({ name, turns }, at) => turns.length && byId("other-character").add(new Option(name, at)));
data.activities.forEach(({ name }) => byId("other-activity").add(new Option(name)));
byId("other").hidden = !byId("other-character").length;
byId("other-activity").onchange = showCells;
byId("other").querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  const filled = [...new FormData(event.target)].map(([header, text]) => [header, text.trim()]);
  const cells = Object.fromEntries(filled.filter(([, text]) => text));
  add(Number(byId("other-character").value), { Activity: byId("other-activity").value, ...cells }, "");
  showCells();
  byId("other").open = false;
  byId("picked").lastElementChild.querySelector("select").focus();
};

// Searching the company. Every word must be in the name or in a skill, and the best at that skill come first.

const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const companyRows = document.querySelector("#company tbody");
const company = [...companyRows.rows].map((row) => ({
  row,
  name: searchable(row.querySelector("b").textContent),
  skills: [...row.querySelectorAll(".skills span")].map((span) => ({
    span,
    name: searchable(span.firstChild.textContent),
    score: Number(span.lastChild.textContent),
  })),
}));

byId("search").oninput = () => {
  const words = searchable(byId("search").value).split(/\s+/).filter(Boolean);
  const ranked = company.map(({ row, name, skills }) => {
    const rest = words.filter((word) => !name.includes(word));
    const wanted = rest.length ? rest : words;
    const matches = skills.filter((skill) => words.length && wanted.every((word) => skill.name.includes(word)));
    skills.forEach((skill) => skill.span.classList.toggle("matched", matches.includes(skill)));
    const isFound = !rest.length || matches.length > 0;
    row.classList.toggle("unmatched", !isFound);
    // A name that is typed whole comes before the longer ones that hold it.
    const byName = name === words.join(" ") ? 2 : Number(!rest.length);
    return { row, isFound, byName, score: rest.length ? (matches[0]?.score ?? 0) : 0 };
  });
  ranked.sort((one, other) => other.byName - one.byName || other.score - one.score);
  companyRows.append(...ranked.map(({ row }) => row));
  const found = ranked.filter(({ isFound }) => isFound).length;
  byId("found").textContent = words.length ? `${found} of ${company.length} found` : "";
};

// The buttons within sections.

document.querySelector("main").addEventListener("click", ({ target }) => {
  const section = target.closest("section");
  if (target.matches("[data-cells]")) {
    const gain = target.parentElement.querySelector(".gain").textContent;
    add(Number(section.dataset.character), JSON.parse(target.dataset.cells), gain);
  } else if (target.matches("button.other")) {
    byId("other").open = true;
    byId("other-character").value = section.dataset.character;
    byId("other-activity").focus();
  } else if (target.matches("button.print")) {
    printOnly(section);
    print();
  }
});

function printOnly(chosen) {
  document.body.classList.toggle("printing", Boolean(chosen));
  document.querySelectorAll("section").forEach((section) => section.classList.toggle("chosen", section === chosen));
}

// Not every browser lets a style print what is folded away.
let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = [...document.querySelectorAll("details.printed:not([open])")];
  openedToPrint.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => {
  openedToPrint.forEach((details) => (details.open = false));
  printOnly(null);
});

showCells();
showPlans("");
document.body.classList.add("scripted");
