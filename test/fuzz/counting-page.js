/** Stands in for `document`, and counts the nodes that are made. */
export function countingPage() {
  function make() {
    page.nodes++;
    const childNodes = [];
    return {
      tagName: 'span',
      childNodes,
      style: {},
      setAttribute() {},
      appendChild: (child) => childNodes.push(child),
    };
  }
  const page = {
    nodes: 0,
    createElement: make,
    createElementNS: make,
    createTextNode: make,
    createDocumentFragment: make,
  };
  return page;
}
