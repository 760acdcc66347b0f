// A module hook, which gives the page's code stand-ins for the modules that need a browser.

const WWW = new URL("../../../www/", import.meta.url).href;

const STAND_INS = {
  "site/shell.js": "browser.js",
  "workshop/runners/download.js": "browser.js",
  "workshop/runners/sandbox.js": "browser.js",
  "workshop/runners/index.js": "runners.js",
};

export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const standIn = context.parentURL?.startsWith(WWW) && STAND_INS[found.url.slice(WWW.length)];
  return standIn ? next(new URL(standIn, import.meta.url).href, context) : found;
}
