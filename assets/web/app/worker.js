// @ts-check
// A second copy of the tutor, which only searches. Its first message is the module, and the rest are questions.

import init, { answer } from "./chess-tutor.js";

self.onmessage = ({ data: module }) => {
  const ready = init({ module_or_path: module });
  self.onmessage = ({ data: question }) =>
    ready.then(() => answer(question)).then(
      (reply) => self.postMessage(reply),
      // Only an error that is thrown outside a promise reaches the page.
      (error) => setTimeout(() => { throw error; }),
    );
};
