// An ESLint rule: a page's words come from the catalogues, and are never written in its code.

const SAYS_ITS_FIRST =
  /^(button|link|toggle|chips|stepper|textInput|filePicker|folded|figure|confirmed|spoken|say|openSheet)$/;
const SHOWN = /^(aria-label|label|hint|title|alt|placeholder|summary)$/;
const NEVER_SHOWN = /^(key|class|data-means|d|Authorization)$/;
const CLASSES_AT = { h: 0, button: 2, link: 2, confirmed: 3, chips: 4 };
const PASSES_ON = /^(Conditional|Logical|Array)Expression$|^TemplateLiteral$/;

/** Whether the text at that node is certainly "shown", certainly "code", or may be either. */
function use(node) {
  while (PASSES_ON.test(node.parent.type) && node.parent.test !== node) node = node.parent;
  const { parent } = node;
  if (parent.type === "Property" && parent.value === node) {
    const name = parent.key.name ?? parent.key.value;
    return SHOWN.test(name) ? "shown" : NEVER_SHOWN.test(name) ? "code" : "either";
  }
  if (parent.type !== "CallExpression") return "either";
  const [name, place] = [parent.callee.name, parent.arguments.indexOf(node)];
  if (CLASSES_AT[name] === place || /^querySelector|^closest$|^matches$/.test(parent.callee.property?.name))
    return "code";
  return (name === "h" ? place > 1 : place === 0 && SAYS_ITS_FIRST.test(name)) ? "shown" : "either";
}

const WORDS = {
  shown: /\p{L}\p{Ll}/u,
  either: /^\s*\p{Lu}\p{Ll}+(?![-\p{L}])|\p{Ll}{2} \p{L}+ \p{Ll}{2}|’/u,
  code: /(?!)/,
};

export default {
  create(context) {
    const check = (node, text) =>
      typeof text === "string" &&
      WORDS[use(node)].test(text) &&
      context.report({ node, message: `“${text.slice(0, 40)}” belongs in the catalogues.` });
    return {
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node.parent, node.value.cooked),
    };
  },
};
