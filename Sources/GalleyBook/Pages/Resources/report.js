// The slider reuses the images of its section, so that the page holds each only once.
for (const compare of document.querySelectorAll(".compare")) {
  for (const image of compare.closest("section").querySelectorAll(".expected, .actual")) {
    const layer = document.createElement("div");
    layer.className = "layer";
    layer.append(image.cloneNode());
    compare.querySelector(".stage").append(layer);
  }
  compare.addEventListener("input", (event) => compare.style.setProperty("--split", event.target.value + "%"));
}
