// These run inside the page, so each stands alone.

/** What the first figure shows. It throws until that is drawn. */
export function drawn() {
  const figure = document.querySelector("n-queens, dfs-search");
  const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
  const [sentence] = all("[part=board] [role=status]");
  const { color, fontSize } = getComputedStyle(sentence);
  const { width, height } = all("[part=board] svg")[0].getBoundingClientRect();
  const rightmost = Math.max(...all("button, input").map((it) => it.getBoundingClientRect().right));
  return {
    state: figure.state,
    queens: all("[part=queen]").map(({ dataset }) => ({ row: +dataset.row, col: +dataset.col })),
    board: { width, height },
    sentence: {
      text: sentence.textContent,
      red: Number(color.match(/\d+/)),
      size: Number.parseFloat(fontSize),
    },
    overflow: Math.floor(rightmost - figure.getBoundingClientRect().right),
    panels: figure.panels.split(" ").map((name) => {
      const [panel] = all(`[part~=${name}]`);
      const { left, right, top, bottom } = panel.getBoundingClientRect();
      return { name, left, right, top, bottom, text: panel.textContent.trim() };
    }),
  };
}

/** Scrolls to the button or slider with this name, and says where it is. */
export function boxOf(name) {
  const roots = [document, document.querySelector("n-queens, dfs-search").shadowRoot];
  const control = roots
    .flatMap((root) => [...root.querySelectorAll("button, input")])
    // biome-ignore lint/performance/useDomNodeTextContent: a button may hide its other language
    .find((it) => (it.getAttribute("aria-label") ?? it.innerText).trim() === name);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x, y, width, height };
}

/** How much of the picture in the Embed dialog is dark. It throws until there is one. */
export function darkShareOfPicture() {
  const image = document.querySelector("dialog img");
  // An image may know its size before it has its pixels, and drawing it then draws nothing.
  if (!image.complete) throw new Error("the picture is still loading");
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return data.filter((value, at) => at % 4 === 0 && value < 90).length / (width * height);
}
