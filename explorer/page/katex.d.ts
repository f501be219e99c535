// The part of KaTeX that the page uses. The server gives the system's copy at /katex/katex.mjs.
declare const katex: {
  render(
    latex: string,
    into: HTMLElement,
    options: {
      displayMode: boolean;
      output: 'html' | 'htmlAndMathml';
      trust: false;
      strict: 'ignore';
      maxSize: number;
    },
  ): void;
};
export default katex;
