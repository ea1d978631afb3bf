// Behaviour for woven pages, which read whole without it. Nothing here computes a result.
(() => {
  const article = document.querySelector(".md-content__inner") ?? document.body;

  // The line behind a value: its title is "file:line", a line break, then the source.
  function showSources() {
    const SOURCED = ".pb-val, .pb-claim";
    const MARGIN = 8;
    const popover = Object.assign(document.createElement("div"), {
      className: "pb-popover",
      id: "pb-popover",
      role: "tooltip",
    });
    let shown, title, closing, tapped;

    function hide() {
      clearTimeout(closing);
      shown?.setAttribute("title", title);
      shown?.removeAttribute("aria-describedby");
      shown = null;
      popover.remove();
    }

    function show(value) {
      clearTimeout(closing);
      if (value === shown || !value.title) return;
      hide();
      [shown, title] = [value, value.title];
      // Otherwise the browser would draw its own tooltip on top.
      value.removeAttribute("title");
      value.setAttribute("aria-describedby", popover.id);
      const [origin, ...source] = title.split("\n");
      const link = Object.assign(document.createElement("a"), { textContent: origin });
      if (value.href) Object.assign(link, { href: value.href, tabIndex: -1 });
      popover.replaceChildren(link, source.join("\n"));
      article.append(popover);
      place(value.getBoundingClientRect());
    }

    function place(anchor) {
      popover.style.inset = "0 auto auto 0";
      const { left, top, width, height } = popover.getBoundingClientRect();
      const page = document.documentElement;
      const centred = anchor.left + (anchor.width - width) / 2;
      const x = Math.max(MARGIN, Math.min(centred, page.clientWidth - width - MARGIN));
      const fitsBelow = anchor.bottom + height + 2 * MARGIN < innerHeight;
      const y = fitsBelow ? anchor.bottom + MARGIN : anchor.top - height - MARGIN;
      popover.style.inset = `${y - top}px auto auto ${x - left}px`;
    }

    document.addEventListener("pointerover", ({ target, pointerType }) => {
      if (pointerType === "touch") return;
      const value = target.closest(SOURCED);
      clearTimeout(closing);
      if (value) show(value);
      // The delay lets the pointer cross the gap to the popover.
      else if (shown && !popover.contains(target)) closing = setTimeout(hide, 250);
    });
    document.addEventListener("focusin", ({ target }) => {
      if (target.matches(SOURCED)) show(target);
      else if (!popover.contains(target)) hide();
    });
    document.addEventListener("keydown", ({ key }) => {
      tapped = null;
      if (key === "Escape") hide();
    });
    // A finger cannot hover: the first tap shows the line and a second follows the link.
    document.addEventListener("pointerdown", ({ target, pointerType }) => {
      const value = target.closest(SOURCED);
      tapped = pointerType === "touch" && value !== shown ? value : null;
      if (!value && !popover.contains(target)) hide();
    });
    document.addEventListener("click", (event) => {
      if (!tapped?.href) return;
      event.preventDefault();
      show(tapped);
    });
    addEventListener("resize", hide);
  }

  // An explorer swaps in the pieces of figure and caption that the build made for each setting.
  function explore(figure) {
    const controls = figure.querySelector(".pb-controls");
    const sliders = [...controls.querySelectorAll("input")];
    const readouts = [...controls.querySelectorAll(".pb-setting")];
    let drawing;

    const announce = () =>
      sliders.forEach((slider, i) => (slider.ariaValueText = readouts[i].textContent));

    function painter({ settings, artists, slots }) {
      const parts = [...figure.querySelectorAll("[data-artist], [data-slot]")].map((element) => {
        const { artist, slot } = element.dataset;
        return { element, track: artist === undefined ? slots[slot] : artists[artist] };
      });
      const longest = Math.max(...settings.flat().map((text) => text.replace(/<.*?>/g, "").length));
      controls.style.setProperty("--pb-setting-length", longest);
      return () => {
        const positions = sliders.map((slider) => slider.valueAsNumber);
        const frame = positions.reduce((row, at, i) => row * settings[i].length + at, 0);
        for (const part of parts) {
          const piece = part.track.pieces[part.track.frames[frame]];
          if (piece !== part.piece) part.element.innerHTML = part.piece = piece;
        }
        readouts.forEach((readout, i) => (readout.innerHTML = settings[i][positions[i]]));
        announce();
      };
    }

    async function draw() {
      drawing ??= fetch(figure.dataset.frames)
        .then((response) => response.json())
        .then(painter)
        // Without its data the figure stays as it was built, and sliders would only mislead.
        .catch(() => () => (controls.hidden = true));
      (await drawing)();
    }

    readouts.forEach((readout) => (readout.ariaHidden = true));
    announce();
    controls.hidden = false;
    controls.addEventListener("input", () => {
      figure.querySelector("figcaption")?.setAttribute("aria-live", "polite");
      draw();
    });
    // Fetched as the figure comes into view, so that the first move is answered at once.
    new IntersectionObserver((views) => views.some((view) => view.isIntersecting) && draw(), {
      rootMargin: "200px",
    }).observe(figure);
  }

  // Whatever scrolls sideways needs a tab stop, and nothing else should take one.
  function reachScrollersByKeyboard() {
    const observer = new ResizeObserver((changes) => {
      const boxes = changes.map(({ target }) => [target, target.scrollWidth > target.clientWidth]);
      for (const [box, scrolls] of boxes) {
        box.classList.toggle("pb-scrolls", scrolls);
        if (scrolls) box.setAttribute("tabindex", 0);
        else box.removeAttribute("tabindex");
      }
    });
    const BOXES = ".pb-formula, .pb-output, .jp-RenderedText pre, .md-typeset__scrollwrap";
    article.querySelectorAll(BOXES).forEach((box) => observer.observe(box));
  }

  showSources();
  document.querySelectorAll(".pb-explore").forEach(explore);
  // By now Material has wrapped the tables, and the fonts have settled every width.
  addEventListener("load", () => document.fonts.ready.then(reachScrollersByKeyboard));
})();
