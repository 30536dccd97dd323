// What is wrong with the layout of the open dialog, or else of the table.
() => {
  const flaws = [];
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#game");
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((n) => n.checkVisibility());
  const name = (node) => node.dataset.card || node.id || node.ariaLabel || node.textContent;
  const box = (node) => node.getBoundingClientRect();
  const shows = (node, x, y) => node.contains(document.elementFromPoint(x, y));

  /** Scroll to it as a player could: a box that hides its overflow does not count. */
  function reach(node) {
    node.scrollIntoView({ block: "center", inline: "nearest" });
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      outer.scrollLeft = 0;
      if (getComputedStyle(outer).overflowY === "hidden") outer.scrollTop = 0;
    }
    return box(node);
  }

  for (const node of all("button, select, summary, label, a")) {
    const { left, right, top, bottom, width, height } = reach(node);
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const cut = height < innerHeight / 2 && (top < -1 || bottom > innerHeight + 1);
    if (cut || left < 0 || right > innerWidth + 0.5) flaws.push(`off screen: ${name(node)}`);
    else if (!shows(node, left + width / 2, y)) flaws.push(`covered: ${name(node)}`);
    const least = node.matches(".pile, .day") ? 40 : 43.5;
    if (Math.min(width, height) < least) flaws.push(`small: ${name(node)}`);
    const spills = node.scrollWidth > node.clientWidth + 1;
    if (spills && !node.matches(".pile, a")) flaws.push(`spills: ${name(node)}`);
  }

  for (const index of all("#tableau [data-card] .index")) {
    const { x, width, bottom } = reach(index);
    const card = index.closest(".card");
    if (!shows(card, x + width / 2, bottom - 1)) flaws.push(`covered: ${name(card)}`);
  }

  const parts = all(
    ".tool, #stock, #discard, #score-line, #title-line, #notices > *, #tracker, #shown-stock, #end, " +
      "#lesson, .alert, #note > *, .pile-name",
  );
  const cards = all("#tableau [data-card]");
  for (const [order, part] of parts.entries()) {
    for (const other of [...parts.slice(order + 1), ...cards]) {
      const [a, b] = [box(part), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) flaws.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  // Folded and hidden words are measured too. Cards, and the tracker's dots, are no labels.
  const exempt = '.card, [data-shown], [data-tracked="gone"]';
  for (const node of scope.querySelectorAll("*")) {
    const hasWords = [...node.childNodes].some((child) => child.nodeValue?.trim());
    const size = Number.parseFloat(getComputedStyle(node).fontSize) * (node.getCTM?.()?.a ?? 1);
    if (hasWords && size < 14 && !node.closest(exempt)) flaws.push(`${size}px: ${name(node)}`);
  }

  const page = document.documentElement;
  const scrollers = all("*").filter((node) => getComputedStyle(node).overflowY === "auto");
  for (const node of [page, ...scrollers, ...all("#words")]) {
    if (node.scrollWidth > node.clientWidth + 1) flaws.push(`scrolls sideways: ${node.id}`);
  }
  if (page.scrollHeight > innerHeight) flaws.push("the page scrolls");
  return flaws;
};
