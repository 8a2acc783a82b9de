// Brings to life each view that is not yet live. Users' text only ever enters the page as text nodes.
(() => {
  const LONGEST_QUOTE = 90;
  const indexes = new WeakMap();

  // A document's mentions, indexed when it is first used. A mention may come in several pieces.
  function indexOf(node) {
    const section = node.closest(".rc-document");
    if (!indexes.has(section)) {
      const index = { order: [], pieces: new Map(), chains: new Map(), descriptions: new Map() };
      const add = (map, key, value) => map.get(key)?.push(value) ?? map.set(key, [value]);
      for (const mark of section.querySelectorAll("mark")) {
        if (!index.pieces.has(mark.dataset.mention)) {
          index.order.push(mark);
          add(index.chains, mark.dataset.chain, mark);
        }
        add(index.pieces, mark.dataset.mention, mark);
      }
      for (const name of section.querySelectorAll("dt")) {
        index.descriptions.set(name.textContent, name.nextElementSibling.textContent);
      }
      indexes.set(section, index);
    }
    return indexes.get(section);
  }

  const piecesOf = (mark, number = mark.dataset.mention) => indexOf(mark).pieces.get(number) ?? [];
  const chainOf = (node) => indexOf(node).chains.get(node.dataset.chain);
  const pointedAt = (event) => event.target.closest("[data-chain]");

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function button(label, className, action) {
    return Object.assign(element("button", label), { type: "button", className, onclick: action });
  }

  function quote(mark) {
    const characters = [...piecesOf(mark).map((piece) => piece.textContent).join("")];
    return element("bdi", characters.slice(0, LONGEST_QUOTE).join(""), characters.length > LONGEST_QUOTE ? "…" : "");
  }

  function reasonFor(mark, follow) {
    const { chain, relation, to, confidence, missed } = mark.dataset;
    const mentions = chainOf(mark);
    const link = (number) => {
      const [other] = piecesOf(mark, number);
      return button(quote(other), other.classList[0], () => follow(other));
    };
    const place = `chain ${chain}, mention ${mentions.indexOf(mark) + 1} of ${mentions.length}`;
    const lines = [[element("b", quote(mark)), " ", element("small", chain > 0 ? place : "only in the gold")]];
    if (to) {
      const description = indexOf(mark).descriptions.get(relation);
      lines.push(["Linked to ", link(to), confidence ? ` with confidence ${confidence}` : ""]);
      lines.push([element("b", element("bdi", relation)), description ? ": " : "", element("bdi", description ?? "")]);
    } else if (chain > 0) {
      lines.push(["It starts its chain, so it has no link of its own."]);
    }
    if (missed) lines.push([element("b", "Missed link"), ": the gold has it in one chain with ", link(missed)]);
    return lines.map((line) => element("p", ...line));
  }

  // A function that finds the mention that a key leads to, if the key is one of ours.
  function destination(mark, key, shifted) {
    const { order } = indexOf(mark);
    const beside = (marks, step) => marks[marks.indexOf(mark) + step];
    const forward = mark.closest("p").dir === "rtl" ? -1 : 1;
    const isStop = (other) => other === mark || other.matches(".rc-wrong, .rc-missed");
    return {
      arrowright: () => beside(order, forward),
      arrowleft: () => beside(order, -forward),
      arrowdown: () => beside(chainOf(mark), 1),
      arrowup: () => beside(chainOf(mark), -1),
      home: () => order[0],
      end: () => order.at(-1),
      a: () => piecesOf(mark, mark.dataset.to ?? mark.dataset.missed ?? "")[0],
      e: () => beside(order.filter(isStop), shifted ? -1 : 1),
    }[key];
  }

  function start(root) {
    const panel = root.appendChild(Object.assign(element("div"), { className: "rc-reason" }));
    panel.setAttribute("role", "status");
    const classed = new Map();
    let selected = null;

    function giveClass(name, nodes) {
      for (const node of classed.get(name) ?? []) node.classList.remove(name);
      for (const node of nodes) node.classList.add(name);
      classed.set(name, nodes);
    }

    function light(node) {
      node ??= selected;
      giveClass("rc-lit", node ? [node, ...chainOf(node).flatMap((mark) => piecesOf(mark))] : []);
    }

    // Each document is one stop for the Tab key, at the mention that was last visited.
    function visit(mark) {
      mark.closest(".rc-text").querySelector("[tabindex='0']").tabIndex = -1;
      mark.tabIndex = 0;
      mark.focus({ preventScroll: true });
    }

    function select(mark) {
      selected = mark;
      const targets = mark ? [mark.dataset.to, mark.dataset.missed].filter(Boolean) : [];
      giveClass("rc-selected", mark ? piecesOf(mark) : []);
      giveClass("rc-target", targets.flatMap((number) => piecesOf(mark, number)));
      light(mark);
      if (!mark) return panel.replaceChildren();
      const closer = button("×", "rc-close", close);
      closer.setAttribute("aria-label", "Close");
      panel.replaceChildren(...reasonFor(mark, follow), closer);
    }

    function close() {
      if (panel.contains(document.activeElement)) visit(selected);
      select(null);
    }

    function follow(mark, selects = true) {
      visit(mark);
      if (selects) select(mark);
      mark.scrollIntoView({ block: "nearest" });
    }

    root.addEventListener("mouseover", (event) => light(pointedAt(event)));
    root.addEventListener("focusin", (event) => light(pointedAt(event)));
    root.addEventListener("mouseleave", () => light(null));
    root.addEventListener("focusout", () => light(null));
    root.addEventListener("click", (event) => {
      const node = pointedAt(event);
      if (node?.matches("button")) follow(chainOf(node)[0]);
      else if (node) {
        visit(piecesOf(node)[0]);
        select(piecesOf(node)[0]);
        if (event.clientY > panel.getBoundingClientRect().top) node.scrollIntoView({ block: "nearest" });
      }
    });
    root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // On a keyboard for another script, the place of a letter key stands for it.
      const key = (/^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
      const mark = event.target.closest("mark");
      const move = mark && destination(mark, key, event.shiftKey);
      if (key === "escape" && selected) close();
      else if (mark && (key === "enter" || key === " ")) follow(mark);
      else if (move) follow(move() ?? mark, selected !== null || key.length === 1);
      else return;
      // A notebook has its own uses for these keys.
      event.preventDefault();
      event.stopPropagation();
    });

    for (const fallback of root.querySelectorAll("sub")) fallback.remove();
    for (const text of root.querySelectorAll(".rc-text")) text.querySelector("mark")?.setAttribute("tabindex", 0);
    root.querySelector(".rc-help").hidden = false;
    root.dataset.lmSuppressShortcuts = "true";
  }

  for (const root of document.querySelectorAll(".rulecoref:not(.rc-live):has(.rc-help)")) {
    root.classList.add("rc-live");
    start(root);
  }
})();
