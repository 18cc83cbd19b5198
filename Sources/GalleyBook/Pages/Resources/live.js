const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);

function drawOverlay(svg, preview) {
  svg.setAttribute("viewBox", `0 0 ${preview.width} ${preview.height}`);
  svg.replaceChildren();
  for (const [x, y, width, height, baseline] of preview.lines) {
    const shapes = { rect: { x, y, width, height }, line: { x1: x, x2: x + width, y1: baseline, y2: baseline } };
    for (const [tag, attributes] of Object.entries(shapes)) {
      const shape = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
      for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    }
  }
}

for (const article of articles.filter((one) => one.querySelector(".live"))) {
  const form = article.querySelector(".live");
  const fields = [...form.querySelectorAll("[name]")];
  const [image, svg, error, slider] = ["img", "svg", ".error", "[type=range]"].map((selector) => form.querySelector(selector));
  const field = (name) => fields.find((one) => one.name === name);

  // What the reader changed outlives a reload. The rest follows the source, which may just have been edited.
  const changed = JSON.parse(sessionStorage.getItem(article.dataset.story) ?? "{}");
  for (const one of fields.filter((one) => one.name in changed)) {
    if (one.type === "checkbox") one.checked = changed[one.name] === "true";
    else one.value = changed[one.name];
  }

  // One request at a time, and the last one always has the latest values.
  let isBusy = false;
  let isStale = false;
  async function render() {
    svg.toggleAttribute("hidden", !field("overlay").checked);
    if ((isStale = isBusy)) return;
    isBusy = true;
    try {
      const state = Object.fromEntries([["story", article.dataset.story], ...fields.map((one) => [one.name, valueOf(one)])]);
      const response = await fetch("preview?state=" + encodeURIComponent(JSON.stringify(state)));
      if (!response.ok) throw new Error(await response.text());
      const preview = await response.json();
      Object.assign(image, { src: preview.image, alt: preview.alt, width: Math.ceil(preview.width) });
      form.querySelector("figcaption").textContent = `${+preview.width.toFixed(2)} × ${+preview.height.toFixed(2)}`;
      drawOverlay(svg, preview);
      error.hidden = true;
    } catch (failure) {
      Object.assign(error, { textContent: failure.message, hidden: false });
    }
    isBusy = false;
    if (isStale) render();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (target === slider) (target = field("width")).value = slider.value;
    if (target === field("width")) slider.value = target.value;
    changed[target.name] = valueOf(target);
    sessionStorage.setItem(article.dataset.story, JSON.stringify(changed));
    render();
  });
  article.addEventListener("show", render);
}

(async function follow() {
  const problem = document.getElementById("problem");
  for (let misses = 0; ; await new Promise((resume) => setTimeout(resume, 250))) {
    let status;
    try {
      status = await (await fetch("status")).json();
      misses = 0;
    } catch {
      // The server is gone for a moment while it restarts.
      if (++misses < 20) continue;
      status = { generation: catalog.dataset.generation, message: "The server has stopped." };
    }
    if (status.generation !== catalog.dataset.generation) return location.reload();
    if (problem.textContent !== status.message) Object.assign(problem, { textContent: status.message, hidden: !status.message });
  }
})();
