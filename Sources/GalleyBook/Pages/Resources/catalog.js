const catalog = document.getElementById("catalog");
const search = document.getElementById("search");
const menu = document.getElementById("menu");
const main = document.querySelector("main");
const articles = [...document.querySelectorAll("article")];
const links = [...document.querySelectorAll("nav a")];
const bookTitle = document.title;
let current;

function setMenu(isOpen) {
  catalog.classList.toggle("open", isOpen);
  menu.setAttribute("aria-expanded", isOpen);
}

function show() {
  const index = Math.max(links.findIndex((link) => link.hash === location.hash), 0);
  current = articles[index];
  articles.forEach((article, other) => {
    article.hidden = other !== index;
    links[other].ariaCurrent = other === index ? "page" : null;
  });
  document.title = `${current.querySelector("h1").textContent} · ${bookTitle}`;
  links[index].scrollIntoView({ block: "nearest" });
  main.scrollTop = 0;
  current.dispatchEvent(new Event("show"));
}

// A story is found by its names, its notes, and the text that it shows.
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const haystacks = articles.map((article) =>
  fold([...article.querySelectorAll(".component, h1, .notes, .variants img")].map((part) => part.alt ?? part.textContent).join(" ")));
const shownLinks = () => links.filter((link) => !link.parentElement.hidden);

search.addEventListener("input", () => {
  const words = fold(search.value).split(/\s+/);
  links.forEach((link, index) => (link.parentElement.hidden = !words.every((word) => haystacks[index].includes(word))));
  for (const group of document.querySelectorAll("nav section")) group.hidden = !group.querySelector("li:not([hidden])");
  document.getElementById("nothing").hidden = shownLinks().length > 0;
  setMenu(true);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/" && !event.target.matches("input, select")) {
    search.focus();
  } else if (event.key === "Enter" && event.target === search) {
    shownLinks()[0]?.click();
  } else if (step && (event.target === search || links.includes(event.target))) {
    setMenu(true);
    const next = shownLinks()[shownLinks().indexOf(event.target) + step];
    if (next) location.replace(next.hash);
    (next ?? (step < 0 ? search : event.target)).focus();
  } else {
    return;
  }
  event.preventDefault();
});

menu.addEventListener("click", () => setMenu(!catalog.classList.contains("open")));
for (const link of links) {
  link.addEventListener("click", () => {
    setMenu(false);
    main.focus();
  });
}

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const code = button.nextElementSibling;
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}

addEventListener("hashchange", show);
addEventListener("DOMContentLoaded", show);
