// The pages' fixed text. An element of www/*.html asks for a piece by data-words="site.lesson".

export default {
  site: {
    playground: "Playground",
    lesson: "Lesson",
    invitation: "New to this? Start the lesson",
    write: "Your program",
    embed: "Embed",
    language: "Language",
  },
  clipboard: {
    copy: "Copy",
    copied: "Copied.",
    refused: "The clipboard is blocked. The text is selected: copy it by hand.",
  },
  index: {
    title: "queenstep: watch backtracking solve N-Queens",
    description:
      "Step through a backtracking search of N-Queens, forward and back, with its tree, its stack and its code.",
    noScripts: "The board needs JavaScript. The lesson reads without it.",
  },
  offline: { noScripts: "The board needs JavaScript.", licences: "Licences" },
  embed: { noScripts: "This figure needs JavaScript. In a sandbox, add allow-scripts." },
  lesson: {
    title: "queenstep: learn backtracking with N-Queens",
    description:
      "A short lesson on backtracking, from placing queens by hand to writing the program yourself.",
  },
  write: {
    title: "queenstep: watch your own backtracking program",
    description:
      "Run your Python, JavaScript, C or C++ in the browser, and step through its search: its tree, its grid and its answers.",
    noScripts: "Running a program needs JavaScript.",
    loading: "Loading the editor…",
    failed: "This page's script couldn't be loaded. Check your connection, and reload the page.",
    heading: "Watch your own program",
    purpose:
      "Run a backtracking program, and its search is drawn here, step by step. A function alone will do: put its arguments in Input. Nothing leaves your browser.",
  },
  check: {
    title: "queenstep: why is my N-Queens program wrong?",
    description:
      "Paste what your N-Queens program printed. See whether it is right, and which common mistake would print it.",
    noScripts: "Checking needs JavaScript.",
    heading: "Why is my program wrong?",
    purpose: "Paste what your N-Queens program printed. Nothing leaves your browser.",
    output: "Your program's output",
    check: "Check",
    open: "Open a file",
    example: "Example",
    clear: "Clear",
  },
};
