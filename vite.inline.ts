// In the one file, thousands of names share one scope, and gzip can do little with them. The
// minifier keeps a name for every function and constant, so this puts some where they are used.
import { analyze, type Scope, type Variable } from 'eslint-scope';
import { minifySync, parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { withEdits, type Edit } from './vite.edits.js';

/** In characters. A function that moved further would leave the code that is like it. */
const FURTHEST_MOVE = 6000;
const LONGEST_CONSTANT = 22;

type Span = Pick<Edit, 'start' | 'end'>;
/** A part of the code gives way to new text, or to another part. */
type Replacement = Span & { by: string | Span };

/** The parser's nodes have these, which the scopes' types do not know. */
const spanOf = (node: unknown): Span => node as Span;

function isConstant(value: ESTree.Expression): boolean {
  if (value.end - value.start > LONGEST_CONSTANT) return false;
  if (value.type === 'TemplateLiteral') return value.expressions.length === 0;
  return value.type === 'Literal' && !('regex' in value);
}

/** Empty unless it is a short constant, or a function that is called once and near by. */
function inlined({ defs, references }: Variable, callees: Set<unknown>): Replacement[] {
  const declaration = defs.at(0)?.node as ESTree.Node | undefined;
  if (declaration?.type !== 'VariableDeclarator' || declaration.id.type !== 'Identifier') return [];
  const value = declaration.init;
  const uses = references.filter(({ init }) => !init);
  if (!value || uses.some((use) => use.isWrite())) return [];
  const places = uses.map(({ identifier }) => spanOf(identifier));
  const isCalledOnce =
    value.type === 'ArrowFunctionExpression' &&
    places.length === 1 &&
    callees.has(places[0]) &&
    places[0].start > value.end &&
    places[0].start < value.end + FURTHEST_MOVE;
  if (!isCalledOnce && !isConstant(value)) return [];
  return [
    { start: declaration.id.end, end: value.end, by: '' },
    ...places.map(({ start, end }) => ({ start, end, by: value })),
  ];
}

/** Gives each name of the top scope an ending, so that no local name hides it in its new place. */
function renamed(top: Scope, scopes: Scope[]): Replacement[] {
  const declared = new Set(top.variables.flatMap(({ identifiers }) => identifiers));
  const uses = scopes
    .flatMap(({ references }) => references)
    .filter(({ resolved }) => resolved?.identifiers.some((each) => declared.has(each)));
  return [...declared, ...uses.map(({ identifier }) => identifier)].map((identifier) => {
    const { start, end } = spanOf(identifier);
    return { start, end, by: `${identifier.name}$top` };
  });
}

function withInlining(code: string): string {
  const { program } = parseSync('bundle.js', code, { range: true, preserveParens: false });
  const callees = new Set<unknown>();
  const shorthands = new Set<number>();
  new Visitor({
    CallExpression: ({ callee }) => void callees.add(callee),
    Property: ({ shorthand, start }) => void (shorthand && shorthands.add(start)),
  }).visit(program);
  const { scopes } = analyze(program as Parameters<typeof analyze>[0], { ecmaVersion: 2022 });
  // The bundle is one function.
  const top = scopes[1];
  const replacements = [
    ...top.variables.flatMap((variable) => inlined(variable, callees)),
    ...renamed(top, scopes),
  ].sort((a, b) => a.start - b.start);

  const print = ({ start, end }: Span): string => {
    let text = '';
    let at = start;
    for (const each of replacements) {
      if (each.start < at || each.end > end) continue;
      const key = shorthands.has(each.start) ? `${code.slice(each.start, each.end)}:` : '';
      const value = typeof each.by === 'string' ? each.by : `(${print(each.by)})`;
      text += code.slice(at, each.start) + key + value;
      at = each.end;
    }
    return text + code.slice(at, end);
  };
  return print({ start: 0, end: code.length });
}

/** The bundler declares classes and styles with `var`, which breaks the list of `let` around them. */
function withJoinedDeclarations(code: string): string {
  let top: ESTree.Node[] | undefined;
  const visitor = new Visitor({ FunctionExpression: ({ body }) => void (top ??= body?.body) });
  visitor.visit(parseSync('bundle.js', code).program);
  const isDeclaration = (node?: ESTree.Node): boolean => node?.type === 'VariableDeclaration';
  const edits = (top ?? []).flatMap((node, n, all): Edit[] => {
    if (node.type !== 'VariableDeclaration') return [];
    const end = node.start + node.kind.length;
    const before = all[n - 1];
    // A licence may stand between the two.
    return isDeclaration(before) && before.end === node.start
      ? [{ start: node.start - 1, end: node.declarations[0].start, text: ',' }]
      : [{ start: node.start, end, text: 'let' }];
  });
  return withEdits(code, edits);
}

/** `target` is the build's, so that the second minifying brings in no newer syntax. */
export const inlineSingleUses = (target: string[]): Plugin => ({
  name: 'inline-single-uses',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      const options = { compress: { target }, codegen: { legalComments: 'inline' } } as const;
      const { code, errors } = minifySync(file.fileName, withInlining(file.code), options);
      if (errors.length > 0) this.error(errors[0].message);
      file.code = withJoinedDeclarations(code);
    }
  },
});
